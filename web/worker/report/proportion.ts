import { m, percent, type Text } from "../../../messages/text.ts";
import type { Belief } from "../../../wasm/api/belief.ts";
import type { Bounds, IntervalOptions, Region } from "../../../wasm/api/quantity.ts";
import type { Scale } from "../../../wasm/api/subject.ts";
import type { Row } from "../../model/report/report.ts";
import { sayBounds } from "../../model/report/words.ts";
import type { Context } from "./context.ts";
import {
  chanceOf,
  intervalQuestions,
  meanQuestion,
  medianQuestion,
  type Question,
  quantileQuestion,
  sdQuestion,
} from "./measure.ts";

// Questions and rows about one proportion that several views share.

export const scaleLabels: Record<Scale, Text> = {
  p: m("axis.p"),
  odds: m("axis.odds"),
  "log-odds": m("axis.logOdds"),
};

/** A hypothesis is always about p, whatever scale is shown. */
export const boundsOn = (context: Context, bounds: Bounds, scale: Scale): Bounds =>
  Object.fromEntries(Object.entries(bounds).map(([key, bound]) => [key, context.lab.rescale(bound, scale)]));

export const hypothesisQuestion = (context: Context, bounds: Bounds, scale: Scale = "p"): Question => ({
  ...chanceOf("probability", sayBounds(bounds), boundsOn(context, bounds, scale)),
  boundsOnP: bounds,
});

/** The hypothesis if there is one, then the mean, sd and median of p. */
export const summaryQuestions = (context: Context, hypothesis: Bounds | undefined): Question[] => [
  ...(hypothesis ? [hypothesisQuestion(context, hypothesis)] : []),
  meanQuestion,
  sdQuestion,
  medianQuestion,
];

export const setQuestions = (level: number, noun: "count" | "value"): Question[] => [
  {
    id: "set-lower",
    label: m("row.setLower", { level: percent(level), noun }),
    quantity: { kind: "set-lower", level },
  },
  {
    id: "set-upper",
    label: m("row.setUpper", { level: percent(level), noun }),
    quantity: { kind: "set-upper", level },
  },
  { id: "set-probability", label: m("row.probabilityInSet"), quantity: { kind: "set-probability", level } },
];

const maxPieces = 6;

/** The ends of each piece of a region: `lower`, `upper`, `lower-2`, ... A region in many pieces gets its outer ends. */
export function regionQuestions(interval: IntervalOptions, { pieces }: Region, isOfPoints: boolean): Question[] {
  if (pieces.length === 1 || pieces.length > maxPieces || isOfPoints) return intervalQuestions(interval);
  return pieces.flatMap((_, piece) =>
    (["lower", "upper"] as const).map((kind) => ({
      id: piece === 0 ? kind : `${kind}-${piece + 1}`,
      label: m("row.pieceEnd", { level: percent(interval.level), number: piece + 1, kind }),
      quantity: { kind, interval, piece },
    })),
  );
}

/** The quantiles that the scenario asks for, and a row that says so for each that does not exist. */
export function askedQuantiles(
  prefix: string,
  probabilities: number[] = [],
): { questions: Question[]; missing: Row[] } {
  const asked = [...new Set(probabilities)];
  const exists = (probability: number) => probability >= 0 && probability <= 1;
  const reasonId = "reason.notAProbability";
  return {
    questions: asked.filter(exists).map(quantileQuestion),
    missing: asked
      .filter((probability) => !exists(probability))
      .map(quantileQuestion)
      .map(({ id, label }) => ({ id: `${prefix}-${id}`, label, exact: null, reasonId, format: "number" })),
  };
}

/** Rows `mode`, `mode-2`, ... in the style of another row of the same subject. */
export function modeRows(context: Context, prefix: string, belief: Belief, scale: Scale, like?: Row): Row[] {
  const { modes } = context.lab.summary(belief, { scale });
  const row = { id: `${prefix}-mode`, label: m("row.mode"), format: like?.format ?? "number", spread: like?.spread };
  if (modes.length === 0) return [{ ...row, exact: null, reasonId: "reason.flat" }];
  if (modes.length > maxPieces)
    return [{ ...row, exact: null, reasonId: "reason.manyModes", reasonArgs: { count: modes.length } }];

  return modes.map((exact, index) => ({
    ...row,
    ...(index > 0 && { id: `${row.id}-${index + 1}`, label: m("row.modeNumber", { number: index + 1 }) }),
    exact,
    formula: { kind: "mode", belief, index, scale },
  }));
}
