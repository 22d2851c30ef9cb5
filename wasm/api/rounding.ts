import { options, typeError } from "./arguments.ts";
import type { Core } from "./core.ts";

export interface RoundingOptions {
  /**
   * Gives 0 only to what is impossible and 1 only to what is certain; other probabilities stop at the nearest double
   * inside. For display: a weight kept this way is too large to be updated again.
   */
  keepPossible?: boolean;
}

export function toRounding({ Rounding }: Core, settings: RoundingOptions = {}) {
  const { keepPossible = false } = options(settings, ["keepPossible"]);
  if (typeof keepPossible !== "boolean") typeError("type.boolean", "keepPossible", keepPossible);
  return keepPossible ? Rounding.inside : Rounding.nearest;
}
