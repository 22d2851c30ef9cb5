import { choice, number } from "./arguments.ts";
import type { Core } from "./core.ts";
import { unwrap } from "./errors.ts";

// Names from core/support/limits.hpp, in the order of `limits` in wasm/bindings/limits.cpp.
const limits = [
  "shape",
  "priorShape",
  "count",
  "futureTrials",
  "draws",
  "pageDraws",
  "curves",
  "points",
  "gridPoints",
  "categories",
  "seed",
  "proportion",
  "level",
  "weight",
  "positive",
  "repeatedDraws",
  "studiedCounts",
] as const;
export type Limit = (typeof limits)[number];

export function limitCalls(core: Core) {
  return {
    /** The value, if this kind of input may take it. The error otherwise calls it `field`. */
    check: (limit: Limit, field: string, value: number): number =>
      unwrap<number>(core.check(choice("limit", limit, limits), number(field, value)), String(field)),
  };
}
