import type { Belief, Point } from "../../../wasm/api/belief.ts";
import type { Context } from "../../report/context.ts";
import type { Figure } from "../../report/figure.ts";
import { formatPercent, formatPlain } from "../../report/format.ts";
import { measure } from "../../report/measure.ts";
import { overlay, proportion, sharedDomain, sketchOn } from "../../report/overlay.ts";
import { panel, type Step } from "../../report/panel.ts";
import { modeRows, setQuestions, summaryQuestions } from "../../report/proportion.ts";
import type { Panel, Table } from "../../report/report.ts";
import { weighingColumns } from "../../report/weighing.ts";
import {
  boundsInWords,
  counted,
  isDiscrete,
  sayBelief,
  sayData,
  soleCurve,
  theProportion,
} from "../../report/words.ts";
import { hiddenIn } from "../../scenario/hidden.ts";
import { writePrior } from "../../scenario/prior.ts";
import { boxPanel } from "./box.ts";
import { matchesPanel } from "./matches.ts";

/** The largest likelihood on the primer's scale. */
const primerPeak = 1e6;
const mostNamed = 8;

const questionOf = ({ scenario }: Context) => `How likely is each value of ${theProportion(scenario)}?`;

function sayValues(values: ArrayLike<number>, joint: string): string {
  const say = (value = 0) => formatPlain(value, 6);
  const { length } = values;
  if (length > mostNamed)
    return `one of ${counted(length, "value")} from ${say(values[0])} to ${say(values[length - 1])}`;
  const texts = Array.from(values, (value) => say(value));
  return [texts.slice(0, -1).join(", "), texts.at(-1)].filter(Boolean).join(` ${joint} `);
}

function gridOffer(context: Context, prior: Belief): Panel {
  const { lab, scenario } = context;
  return panel({ id: "table", question: questionOf(context) }, () => {
    const gridOf = (points: number) => writePrior({ form: "grid", points, of: scenario.prior });
    const figure: Figure = {
      type: "figure",
      id: "table-figure",
      title: "The prior and its grid version",
      description: `The prior, ${sayBelief(prior)}, and 11 values that each take the probability nearest to them.`,
      given: true,
      ...overlay([
        { plot: sketchOn(context, prior, [0, 1]), role: "prior", label: "Prior" },
        { plot: sketchOn(context, lab.grid(11, prior), [0, 1]), role: "data", label: "On 11 values" },
      ]),
    };
    const text = "On a grid, each value takes the probability nearest to it.";
    const actions = [11, 21, 101].map((points) => ({
      label: `Use ${points} values`,
      changes: { prior: gridOf(points) },
    }));
    return {
      answer: `A Bayes table needs a list of values, and this ${soleCurve(prior) ? `${sayBelief(prior)} prior` : "mixture"} spreads over a whole range.`,
      blocks: [{ type: "note", id: "grid-offer", text, actions, given: true }, figure],
    };
  });
}

function tablePanel(context: Context, prior: Belief, posterior: Belief): Panel {
  const { lab, scenario } = context;
  const data = context.data();
  return panel({ id: "table", question: questionOf(context) }, () => {
    const working = lab.bayesTable(prior, data, scenario.likelihood === "relative" ? { peak: primerPeak } : {});
    const values = (prior.components as Point[]).map(({ p }) => p);
    const { modes } = lab.summary(posterior);
    const chance = (belief: Belief) =>
      context.say(
        lab.probability(belief, { atLeast: modes[0], atMost: modes[0] }, { keepPossible: true }),
        "probability",
      );
    const answer =
      `After ${sayData(data)}, the likeliest value is ${sayValues(modes, "or")}, with probability ${chance(posterior)}` +
      (modes.length > 1 ? " each." : `, where the prior gave it ${chance(prior)}.`);

    // While the posterior is hidden, the axis must not be fitted to it.
    const fitted = hiddenIn(scenario) === "posterior" ? prior : posterior;
    const domain = sharedDomain(context, values.length > 101 ? [fitted] : [prior, fitted], [prior]);
    const figure: Figure = {
      type: "figure",
      id: "table-figure",
      title: "The prior and the posterior",
      description: answer,
      ...overlay([
        { plot: sketchOn(context, prior, domain), role: "prior", label: "Prior" },
        { plot: sketchOn(context, posterior, domain), role: "posterior", label: "Posterior" },
      ]),
    };
    const [priorColumn, likelihoodColumn, ...resultColumns] = weighingColumns(working, "Likelihood");
    const table: Table = {
      type: "table",
      id: "bayes-table",
      title: "Bayes table",
      opensAt: values.indexOf(modes[0] ?? 0),
      columns: [
        { label: "p", format: "plain", given: true, values, footer: "Sum" },
        priorColumn,
        { ...likelihoodColumn, given: true },
        ...resultColumns,
      ],
    };
    return { answer, blocks: [figure, table] };
  });
}

function setPanel(context: Context, posterior: Belief): Panel {
  const { lab, scenario } = context;
  const { level } = scenario;
  const hypothesis = context.hypothesis();
  return panel({ id: "set", question: `Which values make up the ${formatPercent(level)} probability set?` }, () => {
    const { rows, row } = measure(
      context,
      proportion(posterior),
      [...summaryQuestions(context, hypothesis), ...setQuestions(level, "value")],
      { prefix: "posterior" },
    );
    rows.splice(-3, 0, ...modeRows(context, "posterior", posterior, "p", row("median")));
    const members = lab.interval(posterior, { level, kind: "highest" }).pieces.map(([value]) => value);
    const { values, probabilities, cumulative } = lab.rank(posterior);
    const ranked: Table = {
      type: "table",
      id: "ranked-table",
      title: "Ranked values, with the set picked out",
      columns: [
        { label: "p", format: "plain", values },
        { label: "Posterior", format: "probability", values: probabilities },
        { label: "Cumulative", format: "probability", values: cumulative },
      ],
      picked: members.map((_, index) => index),
      opensAt: 0,
    };
    const tested = hypothesis
      ? `, and ${boundsInWords(hypothesis)} with probability ${context.say(row("probability"))}`
      : "";
    return {
      answer: `The proportion is ${sayValues(members, "or")} with probability ${context.say(row("set-probability"))}${tested}.`,
      blocks: [ranked, { type: "results", id: "posterior-results", title: "Posterior summaries", rows }],
    };
  });
}

export function* reportTable(context: Context): Generator<Step, Panel[]> {
  const prior = context.prior();
  const posterior = context.posterior();
  if (!isDiscrete(prior)) return [gridOffer(context, prior)];
  const panels = [tablePanel(context, prior, posterior), setPanel(context, posterior)];
  yield { done: 0.4 };
  panels.push(boxPanel(context, prior));
  yield { done: 0.6 };
  return [...panels, matchesPanel(context, prior, posterior)];
}
