import { list, number, refuseType } from "./arguments.ts";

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

export function toTriples(belief: Belief): Float64Array {
  const components = list("components", belief?.components);
  const triples = new Float64Array(3 * components.length);
  components.forEach((component, index) => {
    if (typeof component !== "object" || component === null) refuseType("a component", component, "an object");
    const isPoint = "p" in component;
    triples[3 * index] = number("weight", component.weight);
    triples[3 * index + 1] = isPoint ? number("p", component.p) : number("shape a", component.a);
    triples[3 * index + 2] = isPoint ? Number.NaN : number("shape b", component.b);
  });
  return triples;
}

export function fromTriples(triples: Float64Array): Belief {
  const components: Component[] = [];
  for (let start = 0; start < triples.length; start += 3) {
    const [weight = 0, first = 0, second = 0] = [triples[start], triples[start + 1], triples[start + 2]];
    components.push(Number.isNaN(second) ? { weight, p: first } : { weight, a: first, b: second });
  }
  return { components };
}
