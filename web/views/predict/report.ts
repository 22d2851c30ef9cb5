import type { Belief } from "../../../wasm/api/belief.ts";
import type { Bounds } from "../../../wasm/api/quantity.ts";
import type { Context } from "../../report/context.ts";
import type { Figure } from "../../report/figure.ts";
import { formatPercent, formatPlain } from "../../report/format.ts";
import { meanQuestion, measure, medianQuestion, type Question, sdQuestion } from "../../report/measure.ts";
import { panel, type Reporter } from "../../report/panel.ts";
import { intervalMarks, plotAxes, plotMarks, withEvent, withOutside } from "../../report/plots.ts";
import { askedQuantiles, setQuestions } from "../../report/proportion.ts";
import type { Panel, Table } from "../../report/report.ts";
import { boundsInWords, counted, sayBounds } from "../../report/words.ts";
import { futureRangeNames } from "../../scenario/groups.ts";

/** The range of future successes to ask about. With no bound it is "at least half". */
export function futureRange(context: Context): Bounds {
  const [atLeast, atMost] = futureRangeNames.map((name) => {
    const bound = context.scenario[name];
    return bound === undefined ? undefined : context.check("count", name, bound);
  });
  if (atMost === undefined) return { atLeast: atLeast ?? Math.ceil(context.scenario.future / 2) };
  return context.event("future-at-most", atLeast === undefined ? { atMost } : { atLeast, atMost });
}

export const rangeQuestion = (event: Bounds): Question => ({
  id: "probability",
  label: `P(${sayBounds(event, "ỹ")})`,
  quantity: { kind: "probability", event },
});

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

function sayRuns(runs: [number, number][]): string {
  const say = (run: number[]) => [...new Set(run)].map((count) => formatPlain(count)).join(" to ");
  return runs.length <= 4 ? runs.map(say).join(" or ") : `in one of ${runs.length} runs`;
}

function fullTable(context: Context, belief: Belief, picked: number[]): Table {
  const exact = context.lab.predictive(belief, context.scenario.future, { keepPossible: true });
  return {
    type: "table",
    id: "predictive-table",
    title: `Exact probability of each count, with the ${formatPercent(context.scenario.level)} set picked out`,
    columns: [
      { label: "Successes ỹ", format: "count", given: true, values: exact.map((_, count) => count) },
      { label: "Probability", format: "probability", values: exact },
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
  const sample = `${from === "prior" ? "a sample of" : "the next"} ${formatPlain(trials)}`;
  const question = `How many ${scenario.label || "successes"} will ${sample} hold?`;

  return panel({ id: "predict", question, half: isBrief }, () => {
    const quantiles = askedQuantiles(prefix, isBrief ? [] : (scenario.quantile ?? [0.25, 0.75]));
    const { rows, row, plot } = measure(
      context,
      { kind: "count", belief, trials },
      [
        rangeQuestion(range),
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
    const answer =
      `${from === "prior" ? "By the prior, the" : "The"} count will be ${sayRuns(runs)} with probability ` +
      `${context.say(row("set-probability"))}, and ${boundsInWords(range)} with probability ${context.say(row("probability"))}.`;

    const marks = plotMarks(plot, { role: from, label: "Exact", whole: true, draws });
    const lanes = intervalMarks([row("set-lower"), row("set-upper")], from, `exact ${formatPercent(level)}`);
    const figure: Figure = {
      type: "figure",
      id: "predict-figure",
      title: `The ${from} predictive distribution and ${counted(draws, "draw")} from it`,
      description: `Its mean is ${context.say(row("mean"))}. ${answer}`,
      ...plotAxes([plot], withOutside(`Successes ỹ out of ${formatPlain(trials)}`, plot), {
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
          title: "Predictive summaries",
          rows: [...rows, ...quantiles.missing],
        },
        !isBrief && fullTable(context, belief, set.values),
      ],
    };
  });
}

export const reportPredict: Reporter = (context) => [predictPanel(context)];
