import type { Prior } from "../families/index.ts";

/** The two quantiles that can be dragged: those that state the prior, or else the chapter's. */
export const handledProbabilities = (prior: Prior): number[] =>
  prior.form === "quantiles" ? prior.pairs.map(([probability]) => probability) : [0.5, 0.9];
