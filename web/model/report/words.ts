// Phrases that several views share.

import { allOf, isSameText, m, plain, type Text } from "../../../messages/text.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import type { Bounds } from "../../../wasm/api/quantity.ts";
import type { ContrastScale, Scale } from "../../../wasm/api/subject.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Row } from "./report.ts";

/** "the proportion of students who prefer Friday" */
export const theProportion = ({ label }: Scenario): Text =>
  label ? m("words.proportionOf", { label }) : m("words.proportion");

/** Whether the label is that of the chapter's survey, which has sentences of its own. */
export const isDining = ({ label }: Scenario): boolean => label === "students who prefer Friday";

/** The symbol for the proportion, which an author may have changed. */
export const theSymbol: Text = m("words.p");

export const related = (left: Text, sign: string, right: Text): Text => m("words.relation", { left, sign, right });

export const sayData = ({ successes, trials }: Data): Text =>
  trials === 0 ? m("words.noData") : m("words.data", { successes, trials });
export const sayBatch = ({ successes, trials }: Data): Text => m("words.batch", { successes, trials });
export const sayDraws = (draws: number): Text => m("words.draws", { draws });
export const sayRange = (lower: Text, upper: Text): Text =>
  isSameText(lower, upper) ? lower : m("words.range", { lower, upper });
export const sayChance = (event: Text): Text => m("words.chance", { event });

export const withSubscript = (letter: string, number: number): string =>
  letter + String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));

/** p₁ or p₂. */
export const groupSymbol = (number: number): Text => m("words.numberedP", { subscript: withSubscript("", number) });

/** To stand inside a sentence. */
export const scaleNames: Record<Scale | ContrastScale, Text> = {
  p: theSymbol,
  odds: m("scale.odds"),
  "log-odds": m("scale.logOdds"),
  difference: m("scale.difference"),
  ratio: m("scale.ratio"),
  "odds-ratio": m("scale.oddsRatio"),
};

export type Stage = "prior" | "posterior";
export const stageNames: Record<Stage, Text> = { prior: m("words.prior"), posterior: m("words.posterior") };

/** "p ≥ 0.75" or "0.2 < p ≤ 0.6" */
export function sayBounds(
  { above, atLeast, below, atMost }: Bounds,
  symbol: Text = theSymbol,
  sayEnd: (end: number) => Text = plain,
): Text {
  const [lower, upper] = [above ?? atLeast, below ?? atMost];
  if (atLeast !== undefined && atLeast === atMost) return related(symbol, "=", sayEnd(atLeast));
  if (upper === undefined) return related(symbol, above === undefined ? "≥" : ">", sayEnd(lower ?? 0));
  const start = lower === undefined ? symbol : related(sayEnd(lower), above === undefined ? "≤" : "<", symbol);
  return related(start, below === undefined ? "≤" : "<", sayEnd(upper));
}

/** "at least 0.75" or "above 0.2 and at most 0.6" */
export function boundsInWords(bounds: Bounds, sayEnd: (end: number) => Text = plain): Text {
  if (bounds.atLeast !== undefined && bounds.atLeast === bounds.atMost)
    return m("words.exactly", { value: sayEnd(bounds.atLeast) });
  return allOf(
    (["above", "atLeast", "below", "atMost"] as const).flatMap((kind) => {
      const value = bounds[kind];
      return value === undefined ? [] : m("words.bound", { kind, value: sayEnd(value) });
    }),
  );
}

/** Why a row lacks a value, to follow its label. */
export const reasonOf = ({ reasonId, reasonArgs }: Pick<Row, "reasonId" | "reasonArgs">): Text =>
  reasonId ? { message: reasonId, args: reasonArgs } : m("reason.none");
export const sayReason = (row: Row): Text => m("words.reason", { label: row.label, reason: reasonOf(row) });

export const sayOrdinary = (range: Text, isApproximate: boolean): Text => m("words.ordinary", { isApproximate, range });
