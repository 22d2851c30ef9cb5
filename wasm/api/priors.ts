import { choice, list, number, options, refuseType } from "./arguments.ts";
import { type Belief, toTriples, unwrapBelief } from "./belief.ts";
import type { Core } from "./core.ts";

/** The belief that p is below `value` with this probability. */
export interface QuantileBelief {
  probability: number;
  value: number;
}

const methods = ["exact", "beta.select"] as const;

function toQuantile(quantile: QuantileBelief): QuantileBelief {
  const { probability, value } = options("a quantile", quantile, ["probability", "value"]);
  return { probability: number("a quantile's probability", probability), value: number("a quantile's value", value) };
}

export function priorCalls(core: Core) {
  return {
    /** The same belief, checked against the limits, with weights that sum to 1. */
    normalise: (belief: Belief): Belief => unwrapBelief(core.normalise(toTriples(belief))),

    /** `size` is the prior sample size, a + b. */
    betaFromMean(settings: { mean: number; size: number }): Belief {
      const { mean, size } = options("the options", settings, ["mean", "size"]);
      return unwrapBelief(core.betaFromMean(number("mean", mean), number("size", size)));
    },

    /** `size` is the prior sample size, a + b, and must be above 2. */
    betaFromMode(settings: { mode: number; size: number }): Belief {
      const { mode, size } = options("the options", settings, ["mode", "size"]);
      return unwrapBelief(core.betaFromMode(number("mode", mode), number("size", size)));
    },

    betaFromMoments(settings: { mean: number; sd: number }): Belief {
      const { mean, sd } = options("the options", settings, ["mean", "sd"]);
      return unwrapBelief(core.betaFromMoments(number("mean", mean), number("sd", sd)));
    },

    /**
     * The one Beta curve with both quantiles, unrounded. They may come in either order. With `method:
     * "beta.select"`, the approximate shapes that R's LearnBayes gives.
     */
    fitQuantiles(quantiles: readonly QuantileBelief[], settings: { method?: (typeof methods)[number] } = {}): Belief {
      const { method = "exact" } = options("the options", settings, ["method"]);
      if (list("quantiles", quantiles).length !== 2) refuseType("the number of quantiles", quantiles.length, "2");
      const [first, second] = Array.from(quantiles, toQuantile);
      return unwrapBelief(core.fitQuantiles(first, second, choice("method", method, methods) === 1));
    },

    /** Evenly spaced points from 0 to 1: equally likely, or each with `belief`'s probability of the values nearest it. */
    grid: (points: number, belief?: Belief): Belief =>
      unwrapBelief(core.grid(belief === undefined ? undefined : toTriples(belief), number("points", points))),
  };
}
