import type { IntervalKind } from "../../wasm/api/quantity.ts";
import { formatPercent } from "../report/format.ts";
import type { Report, Row, Source } from "../report/report.ts";
import { counted } from "../report/words.ts";
import { estimatorOf, hasAtoms, sizeOf } from "./estimator.ts";
import { readQuestion } from "./question.ts";
import { inFull } from "./stated-prior.ts";
import { topicOf } from "./topics.ts";

/** A question in words that give away no result. */
export interface Wording {
  /** What it is about. */
  title: string;
  /** Definitions, which the questions under one title share. */
  terms: string[];
  label: string;
  /** For a simulated question: how to draw, and what to work out from the draws. */
  estimator?: string;
}

const intervalRules: Record<IntervalKind, string> = {
  "equal-tailed": "is equal-tailed: it leaves out the same probability at each end",
  "lower-tail": "is one-sided: it starts at the lowest possible value",
  "upper-tail": "is one-sided: it runs up to the highest possible value",
  highest:
    "is the highest-density region: the smallest set of values with that probability. If it has several pieces, they are numbered from the left",
};

function definitionsOf({ subject, quantity }: Source): string[] {
  const quantile = hasAtoms(subject)
    ? ["A quantile is the smallest value at which the cumulative probability reaches its level."]
    : [];
  if ("level" in quantity) {
    const level = formatPercent(quantity.level);
    return [
      `The ${level} set takes values from the most likely down, until they hold at least ${level} of the probability. Values that are equally likely go in together.`,
    ];
  }
  if (!("interval" in quantity)) return quantity.kind === "quantile" ? quantile : [];
  const { level, kind = "equal-tailed" } = quantity.interval;
  return [`The ${formatPercent(level)} interval ${intervalRules[kind]}.`, ...(kind === "highest" ? [] : quantile)];
}

/** The size that is needed is for the quantity that the view studies, which its other rows name. */
function sizeNeeded({ rows, scenario }: Report): string[] {
  const studied = rows.find(({ id }) => id.endsWith(`-${scenario.quantity}`)) ?? rows[0];
  if (!studied?.source) return [];
  return [
    `The S needed is the least number of draws such that, with that many or more, at least 95% of simulations estimate “${studied.label.replace(/, S\s=.*/, "")}” to within ${inFull(scenario.margin)}. Round it up to two significant digits.`,
    ...definitionsOf(studied.source),
  ];
}

/** A check's labels hold the observed count, which differs from one student to the next. */
const labelOf = ({ id, label }: Row) => (id.includes("-check") ? label.replace(/(ỹ . )[\d,]+\)$/, "$1y)") : label);

export function wordingOf(item: string, report: Report): Wording {
  const { id, isSimulated } = readQuestion(item);
  const row = report.rows.find((row) => row.id === id);
  if (!row) return { title: "", terms: [], label: `“${id}” is not a result of this view with these data` };
  const { title, meaning, draw } = topicOf(id, report.scenario);
  const defined = id === "accuracy-draws-needed" ? sizeNeeded(report) : row.source ? definitionsOf(row.source) : [];
  const terms = [...(meaning ? [meaning] : []), ...defined];
  const size = sizeOf(row);
  if (!isSimulated || !size) return { title, terms, label: labelOf(row) };
  const estimator = `${draw}. Do this ${counted(size, "time")}. ${estimatorOf(row)}`;
  return { title, terms, label: `${labelOf(row)}, simulated`, estimator };
}

export interface Section extends Pick<Wording, "title" | "terms"> {
  questions: (Wording & { index: number })[];
}

/** Neighbouring questions on one topic stand under one title, with each definition once. */
export function sectionsOf(wordings: Wording[]): Section[] {
  const sections: Section[] = [];
  for (const [index, wording] of wordings.entries()) {
    const { title, terms } = wording;
    if (sections.at(-1)?.title !== title) sections.push({ title, terms: [], questions: [] });
    const section = sections.at(-1) as Section;
    section.terms = [...new Set([...section.terms, ...terms])];
    section.questions.push({ ...wording, index });
  }
  return sections;
}
