// Sentences round to percentages, and leave the digits to the rows.

import type { Text } from "../../../messages/text.ts";
import { m, percent, styled } from "../../../messages/text.ts";
import type { Bounds } from "../../../wasm/api/quantity.ts";
import type { Row } from "./report.ts";
import { boundsInWords } from "./words.ts";

/** A proportion with enough places to tell apart the ends of a range this wide, and to keep it off 0% and 100%. */
export function sayPercent(value: number, width = 1): Text {
  if (value === 0 || value === 1) return percent(value);
  const finest = Math.min(width / 10 || 1, value, 1 - value);
  const places = Math.max(0, -2 - Math.floor(Math.log10(finest) + 1e-9));
  return places > 6 ? styled(value, { format: "proportion", spread: width }) : percent(value, places);
}

/** "43% and 74%", as the arguments `lower` and `upper`. */
export const sayEnds = (lower: number, upper: number): Record<"lower" | "upper", Text> => ({
  lower: sayPercent(lower, upper - lower),
  upper: sayPercent(upper, upper - lower),
});

/** A probability by itself: "4%", or "less than 0.1%". */
export function sayProbability(probability: number): Text {
  if (probability > 0 && probability < 0.001) return m("chance.under", { bound: percent(0.001) });
  return probability > 0.999 && probability < 1 ? m("chance.over", { bound: percent(0.999) }) : sayPercent(probability);
}

/** "a 4% chance". A level that the reader stated keeps all of its digits. */
export function aChance(probability: number | Row | undefined, isStated = false): Text {
  const value = typeof probability === "number" ? probability : (probability?.exact ?? 0);
  if (value === 0) return m("chance.none");
  if (!isStated && value < 0.001) return m("chance.tiny", { bound: percent(0.001) });
  if (!isStated && value > 0.999 && value < 1) return m("chance.huge", { bound: percent(0.999) });
  // The sound that a number starts with decides between "a" and "an".
  const whole = String((isStated ? Math.floor : Math.round)(100 * value));
  const start = /^1[18]$/.test(whole) ? whole : whole.charAt(0);
  return m("chance.some", { start, percent: isStated ? percent(value) : sayPercent(value) });
}

/** A hypothesis and its probability, as the arguments `bounds` and `chance`. */
export const testedIn = (bounds: Bounds, row: Row | undefined): Record<"bounds" | "chance", Text> => ({
  chance: aChance(row),
  bounds: boundsInWords(bounds, (end) => percent(end)),
});

/** A sentence on the hypothesis, if there is one. */
export const sayTested = (bounds: Bounds | undefined, row: Row | undefined): Text | undefined =>
  bounds && m("chance.tested", testedIn(bounds, row));
