// Sentences round to percentages, and leave the digits to the rows.

import { roundTo } from "../../../messages/numbers.ts";
import type { Text } from "../../../messages/text.ts";
import { isSameText, m, percent, styled } from "../../../messages/text.ts";
import type { Belief } from "../../../wasm/api/belief.ts";
import type { Bounds } from "../../../wasm/api/quantity.ts";
import { pointsOf } from "../families/point.ts";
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

/** A value that a belief gives probability of its own, which rounding would move off that probability. */
export const sayPoint = (value: number): Text => percent(roundTo(value, 6));

/** An end of a range under this belief. */
export const sayEnd = (belief: Belief, value: number, width: number): Text =>
  pointsOf(belief).some(({ p }) => p === value) ? sayPoint(value) : sayPercent(value, width);

/** A probability by itself: "4%", or "less than 0.1%". */
export function sayProbability(probability: number, width?: number): Text {
  if (probability > 0 && probability < 0.001) return m("chance.under", { bound: percent(0.001) });
  return probability > 0.999 && probability < 1
    ? m("chance.over", { bound: percent(0.999) })
    : sayPercent(probability, width);
}

/** "goes from 50.0% to 50.4%", with the places that show the move, or "stays at 50%". */
export function sayMove(from: number, to: number, say: (value: number, width?: number) => Text, width = 1): Text {
  const move = Math.abs(to - from);
  const [start, end] = [from, to].map((value) => say(value, move < 1e-12 ? width : Math.min(width, 10 * move))) as [
    Text,
    Text,
  ];
  return move < 1e-12 || isSameText(start, end)
    ? m("words.stays", { to: end })
    : m("words.goes", { from: start, to: end });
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

/** The same, with the places that show on which side of a threshold it lies. */
export function aChanceBeside(threshold: number, probability: number): Text {
  const gap = Math.abs(probability - threshold);
  if (gap >= 0.005 || gap < 1e-9) return aChance(probability);
  return aChance(Number(probability.toFixed(-Math.floor(Math.log10(gap)))), true);
}

/** A hypothesis and its probability, as the arguments `bounds` and `chance`. */
export const testedIn = (bounds: Bounds, row: Row | undefined): Record<"bounds" | "chance", Text> => ({
  chance: aChance(row),
  bounds: boundsInWords(bounds, (end) => percent(end)),
});

/** A sentence on the hypothesis, if there is one. */
export const sayTested = (bounds: Bounds | undefined, row: Row | undefined): Text | undefined =>
  bounds && m("chance.tested", testedIn(bounds, row));
