// What a student is to work out from the draws. It must be the core's estimator, whose range marks the answer.
import type { Method } from "../../wasm/api/quantity.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { formatPlain } from "../report/format.ts";
import type { Row, Source } from "../report/report.ts";
import { hasPoints } from "../report/words.ts";
import { finding, levelOf, partNames } from "../work/recipe.ts";

/** How many draws a simulation of this row makes, before any are dropped. */
export const sizeOf = ({ kept, draws }: Row): number | undefined => kept?.draws ?? draws;

/** Whether any value has probability of its own. */
export function hasAtoms(subject: Subject): boolean {
  if (subject.kind === "proportion") return hasPoints(subject.belief);
  if (subject.kind === "contrast") return hasPoints(subject.first) && hasPoints(subject.second);
  return subject.kind === "count";
}

const inR = (subject: Subject) => `as R’s quantile function does${hasAtoms(subject) ? " with type = 1" : ""}`;

function sayEstimator({ subject, quantity }: Source, method?: Method): string {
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
  const found = method
    ? finding(method, levelOf(quantity), subject)
    : `Find the interval from the quantiles of your draws, ${inR(subject)}`;
  const whole = "level" in quantity ? "set" : "piece" in quantity ? "piece" : "interval";
  return `${found}. Give the ${whole}’s ${partNames[quantity.kind]}.`;
}

export function estimatorOf({ source, kept, method }: Row): string {
  if (source) return sayEstimator(source, method);
  return kept
    ? "Keep the draws whose number of successes matches the data. Give the share of those in which this holds."
    : "Give the share of your draws whose number of successes matches the data.";
}
