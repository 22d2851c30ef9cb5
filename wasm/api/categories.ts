import { number, numbers } from "./arguments.ts";
import type { Belief } from "./belief.ts";
import type { Interop } from "./interop.ts";

/** The part of the triangle of three shares where the density is at least `density`. */
export interface DensityBand {
  density: number;
  /** They meet edge to edge. Each holds the first and second share of one corner after another. */
  polygons: Float64Array[];
}

/** A Dirichlet distribution's shapes, one for each category. */
type Alpha = readonly number[];

export function categoryCalls(interop: Interop) {
  const { core } = interop;
  return {
    /** The same alpha, if it is within the limits. */
    checkAlpha: (alpha: Alpha): number[] => [...interop.unwrap(core.checkAlpha(numbers("alpha", alpha)))],

    /** The posterior's alpha after multinomial counts. */
    updateCategories: (alpha: Alpha, counts: readonly number[]): number[] => [
      ...interop.unwrap(core.updateCategories(numbers("alpha", alpha), numbers("counts", counts))),
    ],

    /** The Beta curve of one category's share. Categories are numbered from 0. */
    marginal: (alpha: Alpha, category: number): Belief =>
      interop.belief(core.marginal(numbers("alpha", alpha), number("category", category))),

    /** At shares that sum to 1, with its natural logarithm. */
    jointDensity: (alpha: Alpha, shares: readonly number[]): { value: number; log: number } =>
      interop.unwrap(core.jointDensity(numbers("alpha", alpha), numbers("shares", shares))),

    /** For each category, the probability that its share is the largest. None rounds to 0 or 1. */
    leadProbabilities: (alpha: Alpha): Float64Array => interop.unwrap(core.leadProbabilities(numbers("alpha", alpha))),

    /** For three categories: nested bands, widest first, that make a picture of the density. */
    densityBands: (alpha: Alpha): DensityBand[] =>
      interop
        .unwrap(core.densityBands(numbers("alpha", alpha)))
        .map(({ density, polygons }) => ({ density, polygons: [...polygons] })),
  };
}
