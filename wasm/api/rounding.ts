import { options, refuseType } from "./arguments.ts";

export interface RoundingOptions {
  /**
   * Gives 0 only to what is impossible and 1 only to what is certain; other probabilities stop at the nearest double
   * inside. For display: a weight kept this way is too large to be updated again.
   */
  keepPossible?: boolean;
}

/** The number of the core's Rounding. */
export function toRounding(settings: RoundingOptions = {}): number {
  const { keepPossible = false } = options("the options", settings, ["keepPossible"]);
  return typeof keepPossible === "boolean" ? +keepPossible : refuseType("keepPossible", keepPossible, "true or false");
}
