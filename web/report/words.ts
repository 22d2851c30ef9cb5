import type { Belief, Curve } from "../../wasm/api/belief.ts";
import type { Data } from "../../wasm/api/lab.ts";
import type { Bounds } from "../../wasm/api/quantity.ts";
import type { Scenario } from "../scenario/schema.ts";
import { formatPlain } from "./format.ts";

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatPlain(count)} ${count === 1 ? noun : plural}`;

// Made on use, since the first one costs the opening page several milliseconds.
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** "the proportion of students who prefer Friday" */
export const theProportion = ({ label }: Scenario): string => (label ? `the proportion of ${label}` : "the proportion");

export const sayData = ({ successes, trials }: Data): string =>
  trials === 0 ? "no data" : `${formatPlain(successes)} of ${formatPlain(trials)}`;

/** The belief's one curve, if that is all it has. */
export function soleCurve({ components: [first, ...others] }: Belief): Curve | undefined {
  return first && "a" in first && others.length === 0 ? first : undefined;
}

export const hasPoints = ({ components }: Belief): boolean => components.some((component) => "p" in component);

export const isDiscrete = ({ components }: Belief): boolean => components.every((component) => "p" in component);

/** Six digits of each shape, and never fewer than its whole part has. */
export const sayShape = (shape: number) =>
  formatPlain(shape, Math.max(6, Math.ceil(Math.log10(shape)) + 2)).replaceAll(",", "");

/** "Beta(15.06, 10.56)", "6 values" or "mixture of 2 parts" */
export function sayBelief(belief: Belief): string {
  const curve = soleCurve(belief);
  if (curve) return `Beta(${sayShape(curve.a)}, ${sayShape(curve.b)})`;
  const [first, second] = belief.components;
  if (first && "p" in first && !second) return `p = ${formatPlain(first.p)}`;
  const count = belief.components.length;
  return isDiscrete(belief) ? counted(count, "value") : `mixture of ${counted(count, "part")}`;
}

/** "p ≥ 0.75" or "0.2 < p ≤ 0.6" */
export function sayBounds({ above, atLeast, below, atMost }: Bounds, symbol = "p"): string {
  const [lower, upper] = [above ?? atLeast, below ?? atMost];
  if (atLeast !== undefined && atLeast === atMost) return `${symbol} = ${formatPlain(atLeast)}`;
  if (upper === undefined) return `${symbol} ${above === undefined ? "≥" : ">"} ${formatPlain(lower ?? 0)}`;
  const start = lower === undefined ? "" : `${formatPlain(lower)} ${above === undefined ? "≤" : "<"} `;
  return `${start}${symbol} ${below === undefined ? "≤" : "<"} ${formatPlain(upper)}`;
}

/** "at least 0.75" or "above 0.2 and at most 0.6" */
export function boundsInWords({ above, atLeast, below, atMost }: Bounds): string {
  if (atLeast !== undefined && atLeast === atMost) return `exactly ${formatPlain(atLeast)}`;
  return Object.entries({ above, "at least": atLeast, below, "at most": atMost })
    .flatMap(([word, bound]) => (bound === undefined ? [] : `${word} ${formatPlain(bound)}`))
    .join(" and ");
}

/** "goes from 0.5 to 0.8", or "stays at 0.5" */
export const sayMove = (from: string, to: string): string =>
  from === to ? `stays at ${to}` : `goes from ${from} to ${to}`;
