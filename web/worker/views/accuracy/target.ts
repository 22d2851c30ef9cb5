import { m, percent, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import type { Bounds, IntervalOptions } from "../../../../wasm/api/quantity.ts";
import { ScenarioError } from "../../../model/input/problem.ts";
import type { Row, RowSubject } from "../../../model/report/report.ts";
import type { Context } from "../../report/context.ts";
import {
  chanceQuestion,
  intervalQuestions,
  meanQuestion,
  measure,
  medianQuestion,
  type Question,
  sdQuestion,
} from "../../report/measure.ts";
import { countLabel } from "../../report/plots.ts";
import { hypothesisQuestion, scaleLabels } from "../../report/proportion.ts";
import { futureRange } from "../predict/report.ts";

/** The one quantity whose accuracy the view studies. */
export interface Target {
  belief: Belief;
  trials: number;
  subject: RowSubject;
  axisLabel: Text;
  question: Question;
  /** The quantity inside a sentence: "the mean". */
  name: Text;
  /** The event behind a probability, on the subject's scale. */
  event?: Bounds;
  interval: IntervalOptions;
  /** The interval's ends and width, if the quantity is one of them. */
  intervalParts?: Question[];
  /** In rising order. */
  sizes: number[];
}

export function targetOf(context: Context): Target {
  const { scenario } = context;
  const { scale, level } = scenario;
  const sizes = [...new Set(scenario.sizes)].map((size) => context.check("pageDraws", "sizes", size));
  if (sizes.length === 0)
    throw new ScenarioError({ name: "sizes", message: m("accuracy.noSizes", { field: "sizes" }) });
  context.check("positive", "margin", scenario.margin);
  const trials = context.check("futureTrials", "future", scenario.future);
  const belief = context.posterior();
  const isCount = scenario.of === "predictive";
  const bounds = isCount ? futureRange(context) : context.hypothesis();

  const interval = { level, kind: scenario.interval };
  const width: Question = {
    id: "width",
    label: m("row.intervalWidth", { level: percent(level) }),
    quantity: { kind: "width", interval },
  };
  const parts = [...intervalQuestions(interval, "", !isCount), width];
  const probability =
    bounds && (isCount ? chanceQuestion("probability", bounds, "ỹ") : hypothesisQuestion(context, bounds, scale));
  const wanted = scenario.quantity ?? "probability";
  // With no hypothesis there is no probability to study.
  const question =
    [probability, sdQuestion, medianQuestion, ...parts].find((one) => one?.id === wanted) ?? meanQuestion;
  const isProbability = question === probability;

  return {
    belief,
    trials,
    subject: isCount ? { kind: "count", belief, trials } : { kind: "proportion", belief, scale },
    axisLabel: isCount ? countLabel(trials) : scaleLabels[scale],
    question,
    name: isProbability ? question.label : m("accuracy.name", { id: question.id, level: percent(level) }),
    event: question.quantity.kind === "probability" ? question.quantity.event : undefined,
    interval,
    intervalParts: parts.includes(question) ? parts : undefined,
    sizes: sizes.sort((first, second) => first - second),
  };
}

/** The exact value, in a row that says how to show it and its estimates. The sd decides the digits. */
export function exactRow(context: Context, { subject, question }: Target): Row {
  return measure(context, subject, [question, sdQuestion], { prefix: "accuracy", draws: 0 }).rows[0] as Row;
}
