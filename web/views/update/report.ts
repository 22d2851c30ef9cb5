import type { Belief } from "../../../wasm/api/belief.ts";
import { Arrival } from "../../report/arrival.ts";
import { blaming, type Context } from "../../report/context.ts";
import { formatPercent, formatPlain } from "../../report/format.ts";
import { intervalQuestions, meanQuestion, measure, sdQuestion } from "../../report/measure.ts";
import { asPosterior, type NamedPrior, namedPriors, rowsOf } from "../../report/named-priors.ts";
import { type Layer, proportion, scaledLikelihood, sharedDomain, sketchOn } from "../../report/overlay.ts";
import { panel, type Step } from "../../report/panel.ts";
import { hypothesisQuestion } from "../../report/proportion.ts";
import type { Block, Panel, Row, Table } from "../../report/report.ts";
import { sayBelief, sayData, sayMove, soleCurve, theProportion } from "../../report/words.ts";
import { hiddenIn } from "../../scenario/hidden.ts";
import { averagePanel, countsPanel } from "./arithmetic.ts";
import { priorFigure, type Scene, type Stage, stageFigure, stageName, type Updated } from "./figures.ts";
import { sequencePanel } from "./sequence.ts";

/** Stepping through a sample up to this size, the axes hold still. A larger one ends too narrow for that. */
const mostSteadyTrials = 200;

function update({ context, data, domain }: Scene, prior: NamedPrior & Pick<Updated, "last">): Updated {
  const hypothesis = context.hypothesis();
  const questions = [meanQuestion, sdQuestion, ...intervalQuestions({ level: context.scenario.level })];
  const posterior = context.posterior(prior.belief, data);
  const measureAs = (stage: string, belief: Belief, draws?: number) =>
    measure(context, proportion(belief), [...questions, hypothesis && hypothesisQuestion(context, hypothesis)], {
      prefix: stage + prior.suffix,
      plot: { domain },
      draws,
    });
  return { ...prior, posterior, before: measureAs("prior", prior.belief, 0), after: measureAs("posterior", posterior) };
}

function summaryTable(context: Context, priors: Updated[], hasData: boolean): Table {
  const stages = [
    priors.map((prior) => ({ name: stageName(prior, "Prior"), belief: prior.belief, rows: prior.before.rows })),
    priors.map((prior) => ({ name: stageName(prior, "Posterior"), belief: prior.posterior, rows: prior.after.rows })),
  ].slice(0, hasData ? 2 : 1);
  const isByPrior = context.scenario["group-by"] === "prior";
  const lines = isByPrior ? priors.flatMap((_, index) => stages.flatMap((stage) => stage[index] ?? [])) : stages.flat();
  const spread = Math.min(...lines.map(({ rows }) => rows[0]?.spread ?? 1));
  return {
    type: "table",
    id: "update-table",
    title: hasData ? "Before and after the data" : "Before any data",
    columns: [
      { label: "Stage", given: true, values: lines.map(({ name }) => name) },
      {
        label: "Belief",
        given: lines.flatMap((line, index) => (stages[0]?.includes(line) ? index : [])),
        values: lines.map(({ belief }) => sayBelief(belief)),
      },
      ...(lines[0]?.rows ?? []).map(({ label, format }, index) => ({
        label,
        format,
        spread: format === "probability" ? undefined : spread,
        values: lines.map(({ rows }) => rows[index]?.exact ?? Number.NaN),
      })),
    ],
  };
}

/** The picture, and the sentence on it. */
function pictured(scene: Scene, priors: Updated[], arrival: Arrival): [Block, string] {
  const { context, data, domain } = scene;
  const [first] = priors as [Updated];
  if (first.isAlone) {
    const { belief, posterior, before, after } = first;
    const means = sayMove(context.say(before.row("mean")), context.say(after.row("mean")));
    const shapes = soleCurve(belief) ? `${sayBelief(belief)} becomes ${sayBelief(posterior)}, and ` : "";
    const earlier: Layer[] = [];
    if (data.trials > 1 && data.trials < arrival.trials) {
      const plot = sketchOn(context, context.lab.update(belief, arrival.upTo(data.trials - 1)), domain);
      earlier.push({ plot, role: "guide", label: `After ${formatPlain(data.trials - 1)}` });
    }
    return [priorFigure(scene, first, earlier), `${shapes}the mean ${means}`];
  }

  const rangeOf = (stage: "before" | "after", id = "mean") => {
    const rows = priors.map((prior) => prior[stage].row(id) as Row);
    rows.sort((one, other) => (one.exact ?? 0) - (other.exact ?? 0));
    const [least, most] = [context.say(rows[0]), context.say(rows.at(-1))];
    return least === most ? `are all ${least}` : `run from ${least} to ${most}`;
  };
  const stages: Stage[] = arrival.trials > 0 ? ["Prior", "Posterior"] : ["Prior"];
  const figures =
    context.scenario["group-by"] === "prior"
      ? priors.map((prior) => ({ ...priorFigure(scene, prior), ...(priors.length > 3 && { size: "small" as const }) }))
      : stages.map((stage) => stageFigure(scene, priors, stage));
  return [
    { type: "gallery", id: "update-figures", title: "The priors and their posteriors", figures },
    data.trials > 0
      ? `the posterior means ${rangeOf("after")}, where the prior means ${rangeOf("before")}`
      : `the means ${rangeOf("before")}, and the standard deviations ${rangeOf("before", "sd")}`,
  ];
}

function updatePanel(scene: Scene, priors: Updated[], arrival: Arrival): Panel {
  const { context, data } = scene;
  const { scenario } = context;
  return panel({ id: "update", question: `How does the data change belief about ${theProportion(scenario)}?` }, () => {
    const [picture, change] = pictured(scene, priors, arrival);
    const isSuccess = data.successes > arrival.upTo(Math.max(0, data.trials - 1)).successes;
    const step = `Observation ${formatPlain(data.trials)} is a ${isSuccess ? "success" : "failure"}. `;
    const answer =
      data.trials === 0
        ? `Before any data, ${priors.length > 1 ? change : "the posterior is the prior"}.`
        : `${data.trials < arrival.trials ? step : ""}After ${sayData(data)}, ${change}.`;
    const rows = priors.flatMap((prior) => rowsOf(asPosterior(prior), prior.after.rows));
    const title = `Posterior summaries, with the equal-tailed ${formatPercent(scenario.level)} interval`;
    const results: Block = { type: "results", id: "posterior-results", title, rows };
    const table = summaryTable(context, priors, arrival.trials > 0);
    const note = data.trials < arrival.trials && arrival.note;
    return { answer, blocks: priors.length > 1 ? [picture, note, table, results] : [picture, results, note, table] };
  });
}

export function* reportUpdate(context: Context): Generator<Step, Panel[]> {
  const arrival = new Arrival(context);
  const seen = Math.min(context.scenario.step ?? arrival.trials, arrival.trials);
  const data = arrival.upTo(seen);
  const lastData = arrival.trials <= mostSteadyTrials ? context.data() : data;
  const named = namedPriors(context, "Prior").map((prior) => ({
    ...prior,
    last: blaming("data", () => context.lab.update(prior.belief, lastData)),
  }));
  // While the posteriors are hidden, the axes must not be fitted to them.
  const isHidden = hiddenIn(context.scenario) === "posterior";
  const main = [
    ...named.map(({ belief, last }) => (isHidden ? belief : last)),
    ...(lastData.trials > 0 ? [scaledLikelihood(context, lastData)] : []),
  ];
  const beliefs = named.map(({ belief }) => belief);
  const scene = { context, data, domain: sharedDomain(context, main, beliefs) };
  const priors: Updated[] = [];
  for (const prior of named) {
    priors.push(update(scene, prior));
    yield { done: (0.3 * priors.length) / named.length };
  }
  return [
    updatePanel(scene, priors, arrival),
    countsPanel(context, priors, arrival.batchesUpTo(seen)),
    ...averagePanel(context, priors, scene.data),
    ...(yield* sequencePanel(context, priors, arrival, seen)),
  ];
}
