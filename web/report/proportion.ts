import type { Belief } from "../../wasm/api/belief.ts";
import type { Bounds, IntervalKind, IntervalOptions, Region } from "../../wasm/api/quantity.ts";
import type { Scale } from "../../wasm/api/subject.ts";
import type { Context } from "./context.ts";
import { formatPercent, tex } from "./format.ts";
import {
  intervalQuestions,
  meanQuestion,
  medianQuestion,
  type Question,
  quantileQuestion,
  sdQuestion,
} from "./measure.ts";
import type { Row } from "./report.ts";
import { sayBounds } from "./words.ts";

// Questions and rows about one proportion that several views share.

export const scaleLabels: Record<Scale, string> = {
  p: "Proportion p",
  odds: "Odds p / (1 − p)",
  "log-odds": "Log-odds log(p / (1 − p))",
};

export const intervalNames: Record<IntervalKind, string> = {
  "equal-tailed": "equal-tailed interval",
  highest: "highest-density region",
  "lower-tail": "lower interval",
  "upper-tail": "upper interval",
};

/** A hypothesis is always about p, whatever scale is shown. */
export const boundsOn = (context: Context, bounds: Bounds, scale: Scale): Bounds =>
  Object.fromEntries(Object.entries(bounds).map(([key, bound]) => [key, context.lab.rescale(bound, scale)]));

export const hypothesisQuestion = (context: Context, bounds: Bounds, scale: Scale = "p"): Question => ({
  id: "probability",
  label: `P(${sayBounds(bounds)})`,
  quantity: { kind: "probability", event: boundsOn(context, bounds, scale) },
});

/** The hypothesis if there is one, then the mean, sd and median of p. */
export const summaryQuestions = (context: Context, hypothesis: Bounds | undefined): Question[] => [
  ...(hypothesis ? [hypothesisQuestion(context, hypothesis)] : []),
  meanQuestion,
  sdQuestion,
  medianQuestion,
];

export const setQuestions = (level: number, noun: string): Question[] => [
  { id: "set-lower", label: `${formatPercent(level)} set, lowest ${noun}`, quantity: { kind: "set-lower", level } },
  { id: "set-upper", label: `${formatPercent(level)} set, highest ${noun}`, quantity: { kind: "set-upper", level } },
  { id: "set-probability", label: "Probability in the set", quantity: { kind: "set-probability", level } },
];

const mostPieces = 6;

/** The ends of each piece of a region: `lower`, `upper`, `lower-2`, ... A region in many pieces gets its outer ends. */
export function regionQuestions(interval: IntervalOptions, { pieces }: Region, isOfPoints: boolean): Question[] {
  if (pieces.length === 1 || pieces.length > mostPieces || isOfPoints) return intervalQuestions(interval);
  return pieces.flatMap((_, piece) =>
    (["lower", "upper"] as const).map((kind) => ({
      id: piece === 0 ? kind : `${kind}-${piece + 1}`,
      label: `${formatPercent(interval.level)} region, piece ${piece + 1}, ${kind} end`,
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
  const reason = "does not exist, because a probability lies between 0 and 1";
  return {
    questions: asked.filter(exists).map(quantileQuestion),
    missing: asked
      .filter((probability) => !exists(probability))
      .map(quantileQuestion)
      .map(({ id, label }) => ({ id: `${prefix}-${id}`, label, exact: null, reason, format: "number" })),
  };
}

/** Rows `mode`, `mode-2`, ... in the style of another row of the same subject. */
export function modeRows(context: Context, prefix: string, belief: Belief, scale: Scale, like?: Row): Row[] {
  const { modes } = context.lab.summary(belief, { scale });
  const row = { id: `${prefix}-mode`, label: "Mode", format: like?.format ?? "number", spread: like?.spread };
  if (modes.length === 0) return [{ ...row, exact: null, reason: "does not exist, because the curve is flat" }];
  if (modes.length > mostPieces) return [{ ...row, exact: null, reason: `is shared by ${modes.length} values` }];
  const [curve] = belief.components;
  const isPlainBeta =
    scale === "p" && belief.components.length === 1 && curve && "a" in curve && curve.a > 1 && curve.b > 1;
  return modes.map((exact, index) => ({
    ...row,
    ...(index > 0 && { id: `${row.id}-${index + 1}`, label: `Mode ${index + 1}` }),
    exact,
    code: [{ belief, mode: index, scale }],
    formula: isPlainBeta
      ? ["\\frac{a - 1}{a + b - 2}", `\\frac{${tex(curve.a)} - 1}{${tex(curve.a)} + ${tex(curve.b)} - 2}`]
      : ["\\text{where the belief is highest}", ""],
  }));
}
