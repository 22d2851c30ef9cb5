import { m, oneOf, percent, plain, sentences, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import type { Bounds } from "../../../../wasm/api/quantity.ts";
import type { Figure } from "../../../model/report/figure.ts";
import type { Panel, Table } from "../../../model/report/report.ts";
import { sayBounds, sayRange, sayTested } from "../../../model/report/words.ts";
import { futureRangeNames } from "../../../model/scenario/groups.ts";
import type { Context } from "../../report/context.ts";
import { chanceQuestion, meanQuestion, measure, medianQuestion, sdQuestion } from "../../report/measure.ts";
import { panel, type Reporter } from "../../report/panel.ts";
import { countLabel, intervalMarks, plotAxes, plotMarks, withEvent } from "../../report/plots.ts";
import { askedQuantiles, setQuestions } from "../../report/proportion.ts";

/** The range of future successes to ask about. With no bound it is "at least half". */
export function futureRange(context: Context): Bounds {
  const [atLeast, atMost] = futureRangeNames.map((name) => {
    const bound = context.scenario[name];
    return bound === undefined ? undefined : context.check("count", name, bound);
  });
  if (atMost === undefined) return { atLeast: atLeast ?? Math.ceil(context.scenario.future / 2) };
  return context.event("future-at-most", atLeast === undefined ? { atMost } : { atLeast, atMost });
}

/** Rising counts as unbroken runs. */
function runsOf(values: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const value of values) {
    const last = runs.at(-1);
    if (last?.[1] === value - 1) last[1] = value;
    else runs.push([value, value]);
  }
  return runs;
}

function sayRuns(runs: [number, number][]): Text {
  return runs.length <= 4
    ? oneOf(runs.map(([first, last]) => sayRange(plain(first), plain(last))))
    : m("predict.runs", { count: runs.length });
}

function fullTable(context: Context, belief: Belief, picked: number[]): Table {
  const exact = context.lab.predictive(belief, context.scenario.future, { keepPossible: true });
  return {
    type: "table",
    id: "predictive-table",
    title: m("predict.table", { level: percent(context.scenario.level) }),
    columns: [
      { label: m("predict.successesColumn"), format: "count", given: true, values: exact.map((_, count) => count) },
      { label: m("label.probability"), format: "probability", values: exact },
    ],
    picked,
    folded: exact.length > 31,
  };
}

export function predictPanel(context: Context, { isBrief = false, from = context.scenario.from } = {}): Panel {
  const { scenario, lab } = context;
  const { level, draws } = scenario;
  const trials = context.check("futureTrials", "future", scenario.future);
  const belief = from === "prior" ? context.prior() : context.posterior();
  const range = futureRange(context);
  const prefix = from === "prior" ? "prior-predictive" : "predictive";

  const question = m("predict.question", { label: scenario.label || m("predict.successes"), from, trials });

  return panel({ id: "predict", question, half: isBrief }, () => {
    const quantiles = askedQuantiles(prefix, isBrief ? [] : (scenario.quantile ?? [0.25, 0.75]));
    const { rows, row, plot } = measure(
      context,
      { kind: "count", belief, trials },
      [
        chanceQuestion("probability", range, "ỹ"),
        meanQuestion,
        sdQuestion,
        !isBrief && medianQuestion,
        ...setQuestions(level, "count"),
        ...quantiles.questions,
      ],
      { prefix, plot: true },
    );
    const set = lab.predictionSet(belief, { trials, level });
    const runs = runsOf(set.values);
    const answer = m("predict.answer", {
      from,
      runs: sayRuns(runs),
      chance: context.say(row("set-probability")),
      tested: sayTested(range, context.say(row("probability"))),
    });

    const marks = plotMarks(plot, { role: from, label: m("label.exact"), whole: true, draws });
    const lanes = intervalMarks(
      [row("set-lower"), row("set-upper")],
      from,
      m("label.exactLevel", { level: percent(level) }),
    );
    const figure: Figure = {
      type: "figure",
      id: "predict-figure",
      title: m("predict.title", { from, draws }),
      description: sentences(m("predict.mean", { mean: context.say(row("mean")) }), answer),
      ...plotAxes([plot], countLabel(trials), {
        kind: "count",
        belief,
        trials,
      }),
      marks: [
        ...withEvent(marks, range, sayBounds(range, "ỹ"), true),
        ...lanes.map((lane) => (lane.simulated ? lane : { ...lane, pieces: runs })),
      ],
    };
    return {
      answer,
      blocks: [
        figure,
        {
          type: "results",
          id: "predict-results",
          title: m("predict.predictiveSummaries"),
          rows: [...rows, ...quantiles.missing],
        },
        !isBrief && fullTable(context, belief, set.values),
      ],
    };
  });
}

export const reportPredict: Reporter = (context) => [predictPanel(context)];
