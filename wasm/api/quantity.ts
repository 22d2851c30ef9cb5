import type * as Native from "../../build/wasm/core.mjs";
import { type MessageId, m } from "../../messages/text.ts";
import { fields, number } from "./arguments.ts";
import { LabError } from "./errors.ts";

/** Either bound may be left out. */
export interface Bounds {
  above?: number;
  atLeast?: number;
  below?: number;
  atMost?: number;
}

export function toEvent(bounds: Bounds): Native.Event {
  fields(m("field.bounds"), bounds, ["above", "atLeast", "below", "atMost"]);
  const side = (strict: keyof Bounds, inclusive: keyof Bounds, open: number) => {
    if (bounds[strict] !== undefined && bounds[inclusive] !== undefined) {
      throw new LabError("invalid", strict, m("error.bothBounds", { strict, inclusive }));
    }
    const name = bounds[strict] === undefined ? inclusive : strict;
    return bounds[name] === undefined ? open : number(name, bounds[name]);
  };
  return {
    lower: side("above", "atLeast", -Infinity),
    upper: side("below", "atMost", Infinity),
    includesLower: bounds.above === undefined,
    includesUpper: bounds.below === undefined,
  };
}

export const intervalKinds = ["equal-tailed", "lower-tail", "upper-tail", "highest"] as const;
export type IntervalKind = (typeof intervalKinds)[number];

export interface IntervalOptions {
  level: number;
  /** The default is "equal-tailed". */
  kind?: IntervalKind;
}

export interface Region {
  /** A point is [p, p]. */
  pieces: [number, number][];
  probability: number;
  /** Set when a flat curve has no one highest-density region, so that the equal-tailed interval stands in. */
  flat?: true;
}

/** One number about a subject. */
export type Quantity =
  | { kind: "mean" }
  | { kind: "sd" }
  | { kind: "quantile"; probability: number }
  | { kind: "probability"; event: Bounds }
  /** An end of one piece of an interval. Without `piece`, the outermost end. */
  | { kind: "lower" | "upper"; interval: IntervalOptions; piece?: number }
  | { kind: "width"; interval: IntervalOptions }
  /** The exact probability that the interval holds, so a simulated interval is judged by what it really holds. */
  | { kind: "content"; interval: IntervalOptions }
  /** The likeliest values that reach the level, where there is no curve. A run gives their share of its draws. */
  | { kind: "set-lower" | "set-upper" | "set-probability"; level: number };

/** How a run finds a set or a highest-density region. */
export type Method = "commonest" | "shortest-run" | "shortest-interval" | "densest";

/** A quantity, exact beside simulated. Whatever is undefined is absent. */
export interface Comparison {
  /** Null where the quantity does not exist. */
  exact: number | null;
  /** Why the exact value, or else the Monte Carlo error, is missing. Reads after the quantity's name. */
  reason?: string;
  /** The id of that message, for a caller that shows it in another language. */
  reasonId?: MessageId;
  simulated?: number;
  /** From the exact distribution, not from the draws. */
  standardError?: number;
  /** The range that holds at least `coverage` of runs of this size. */
  ordinary?: [number, number];
  /** Whether `simulated` lies in `ordinary`. */
  isOrdinary?: boolean;
  /** Set where `ordinary` comes from an approximation. */
  approximate?: true;
  /** For a probability, how many draws fell in the event. */
  hits?: number;
  /** For a simulated set or highest-density region. */
  method?: Method;
  /** Set where `deferPilots` has put off the error. */
  pending?: true;
}

/** Whether a value lies within the bounds. */
export function holds({ above, atLeast, below, atMost }: Bounds, value: number): boolean {
  const [none, all] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  return value > (above ?? none) && value >= (atLeast ?? none) && value < (below ?? all) && value <= (atMost ?? all);
}
