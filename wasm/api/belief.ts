import { list, number, numbers, refuseType } from "./arguments.ts";
import { unwrap } from "./errors.ts";

export interface Curve {
  weight: number;
  a: number;
  b: number;
}

export interface Point {
  weight: number;
  p: number;
}

export type Component = Curve | Point;

/** Any prior or posterior for one proportion. Weights need not sum to 1: every call scales them. */
export interface Belief {
  components: Component[];
}

export const beta = (a: number, b: number): Belief => ({ components: [{ weight: 1, a, b }] });

export const point = (p: number): Belief => ({ components: [{ weight: 1, p }] });

export function weightsFor(count: number, weights?: ArrayLike<number>): Float64Array {
  if (weights === undefined) return new Float64Array(count).fill(1 / count);
  const given = numbers("weights", weights);
  return given.length === count ? given : refuseType("the number of weights", given.length, String(count));
}

/** Point masses at these values. Without `weights` they are equally likely. */
export function discrete(values: ArrayLike<number>, weights?: ArrayLike<number>): Belief {
  const places = numbers("values", values);
  return {
    components: Array.from(weightsFor(places.length, weights), (weight, index) => ({
      weight,
      p: places[index] as number,
    })),
  };
}

/** Each part has its weight, whatever its own weights sum to. Without `weights` the parts are equally likely. */
export function mixture(parts: readonly Belief[], weights?: ArrayLike<number>): Belief {
  const shares = weightsFor(list("parts", parts).length, weights);
  return {
    components: parts.flatMap((part, index) => {
      const { components } = fromTriples(toTriples(part));
      const total = components.reduce((sum, { weight }) => sum + weight, 0);
      if (!(total > 0)) refuseType("a part's total weight", total, "above 0");
      return components.map((each) => ({ ...each, weight: (shares[index] as number) * (each.weight / total) }));
    }),
  };
}

/** Gives the index at which it stopped. A loop that meets only points runs much faster than one that meets curves too. */
function copySoundPoints(points: Point[], first: number, triples: Float64Array): number {
  const { length } = points;
  for (let index = first; index < length; index++) {
    const point = points[index];
    if (!point) return index;
    const { weight, p } = point;
    if (typeof weight !== "number" || typeof p !== "number" || !(weight + p >= 0)) return index;
    triples[3 * index] = weight;
    triples[3 * index + 1] = p;
    triples[3 * index + 2] = Number.NaN;
  }
  return length;
}

/** Writes into `room` if there is enough of it. */
export function toTriples(belief: Belief, room?: Float64Array): Float64Array {
  const components = list("components", belief?.components);
  const size = 3 * components.length;
  const triples = room && room.length >= size ? room.subarray(0, size) : new Float64Array(size);
  for (let index = 0; index < components.length; ) {
    const component = components[index];
    if (typeof component !== "object" || component === null) refuseType("a component", component, "an object");
    const isPoint = "p" in component;
    triples[3 * index] = number("weight", component.weight);
    triples[3 * index + 1] = isPoint ? number("p", component.p) : number("shape a", component.a);
    triples[3 * index + 2] = isPoint ? Number.NaN : number("shape b", component.b);
    index = isPoint ? copySoundPoints(components as Point[], index + 1, triples) : index + 1;
  }
  return triples;
}

/** As `toBeliefs` in wasm/bindings/convert.cpp reads them. */
export function packBeliefs(field: string, beliefs: readonly Belief[]) {
  const components: Component[] = [];
  const sizes = new Float64Array(list(field, beliefs).length);
  for (let index = 0; index < sizes.length; index++) {
    const own = list("components", beliefs[index]?.components as Component[]);
    sizes[index] = own.length;
    for (const component of own) components.push(component);
  }
  return { triples: toTriples({ components }), sizes };
}

export function fromTriples(triples: Float64Array): Belief {
  const components: Component[] = [];
  for (let start = 0; start < triples.length; start += 3) {
    const [weight = 0, first = 0, second = 0] = [triples[start], triples[start + 1], triples[start + 2]];
    components.push(Number.isNaN(second) ? { weight, p: first } : { weight, a: first, b: second });
  }
  return { components };
}

export const unwrapBelief = (reply: Float64Array): Belief => fromTriples(unwrap(reply));
