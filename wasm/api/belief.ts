import { m } from "../../messages/text.ts";
import { list, number, numbers, typeError } from "./arguments.ts";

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
  return given.length === count ? given : typeError("type.equal", m("field.weights"), given.length, String(count));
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
      const components = list("components", part?.components);
      const total = components.reduce((sum, each) => sum + number("weight", each?.weight), 0);
      if (!(total > 0)) typeError("type.positive", m("field.partWeight"), total);
      return components.map((each) => ({ ...each, weight: (shares[index] as number) * (each.weight / total) }));
    }),
  };
}
