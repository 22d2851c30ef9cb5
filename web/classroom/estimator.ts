// What a student is to work out from the draws. It must be the core's estimator, whose range marks the answer.
import type { Belief } from "../../wasm/api/belief.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { formatPercent, formatPlain } from "../report/format.ts";
import type { Row, Source } from "../report/report.ts";

/** How many draws a simulation of this row makes, before any are dropped. */
export const sizeOf = ({ kept, draws }: Row): number | undefined => kept?.draws ?? draws;

const hasPoints = ({ components }: Belief) => components.some((component) => "p" in component);

/** Whether any value has probability of its own. */
export function hasAtoms(subject: Subject): boolean {
  if (subject.kind === "proportion") return hasPoints(subject.belief);
  if (subject.kind === "contrast") return hasPoints(subject.first) && hasPoints(subject.second);
  return subject.kind === "count";
}

const inR = (subject: Subject) => `as R’s quantile function does${hasAtoms(subject) ? " with type = 1" : ""}`;

const commonest = (level: number) =>
  `Take the commonest values, with ties together, until they make up at least ${formatPercent(level)} of your draws`;

function sayEstimator({ subject, quantity }: Source): string {
  switch (quantity.kind) {
    case "mean":
      return "Give the mean of your draws.";
    case "sd":
      return "Give the standard deviation of your draws.";
    case "probability":
      return "Give the share of your draws in which this happens.";
    case "quantile":
      return `Give the ${formatPlain(quantity.probability)} quantile of your draws, ${inR(subject)}.`;
  }
  const part = {
    lower: "its lower end",
    upper: "its upper end",
    width: "its width",
    content: "the exact probability inside it",
    "set-lower": "the lowest of them",
    "set-upper": "the highest of them",
    "set-probability": "the share of your draws that they make up",
  }[quantity.kind];
  if ("level" in quantity) return `${commonest(quantity.level)}. Give ${part}.`;
  const { kind, level } = quantity.interval;
  const interval =
    kind === "highest"
      ? `Find the shortest interval that holds ${formatPercent(level)} of your draws, as HPDinterval does in R’s coda package`
      : `Find the interval from the quantiles of your draws, ${inR(subject)}`;
  return `${interval}. Give ${part}.`;
}

export function estimatorOf({ source, kept }: Row): string {
  if (source) return sayEstimator(source);
  return kept
    ? "Keep the draws whose number of successes matches the data. Give the share of those in which this holds."
    : "Give the share of your draws whose number of successes matches the data.";
}
