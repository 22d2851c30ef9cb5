import type { Bounds } from "../../wasm/api/quantity.ts";
import { tex } from "../report/format.ts";
import { enclosed } from "./writer.ts";

/** The formulas of one subject, from which those of its quantities are made. */
export interface Law {
  /** The probability of being at most `x`. */
  below(x: string): string;
  chance(bounds: Bounds): string;
  /** The probability of exactly x, where that is what `below` and `chance` add up. */
  mass?: string;
  mean: string;
  variance(mean: string): string;
  /** Whether `below` rises without steps. */
  isSmooth?: boolean;
}

export const kernel = (p: string, a: string, b: string): string => `${p}^{${a}} (1 - ${p})^{${b}}`;

/** An event's probability, from that of being at most a bound, or strictly below it. */
export function between(
  { above, atLeast, below, atMost }: Bounds,
  upTo: (x: string, isStrict: boolean) => string,
): string {
  const [lower, upper] = [above ?? atLeast, below ?? atMost];
  const less = lower === undefined ? "" : ` - ${enclosed(upTo(tex(lower), above === undefined))}`;
  return (upper === undefined ? 1 : upTo(tex(upper), atMost === undefined)) + less;
}

/** A subject whose values are the whole numbers from 0 to `last`. */
export function wholeLaw(mass: string, last: number): Law {
  return {
    mass,
    below: (x) => `\\sum_{y \\le ${x}} ${enclosed(mass)}`,
    chance({ above, atLeast, below, atMost }) {
      const from = Math.max(0, above === undefined ? Math.ceil(atLeast ?? 0) : Math.floor(above) + 1);
      const to = Math.min(last, below === undefined ? Math.floor(atMost ?? last) : Math.ceil(below) - 1);
      return from > to ? "0" : `\\sum_{y = ${from}}^{${to}} ${enclosed(mass)}`;
    },
    mean: `\\sum_y y \\, ${enclosed(mass)}`,
    variance: (mean) => `\\sum_y (y - ${mean})^2 ${enclosed(mass)}`,
  };
}
