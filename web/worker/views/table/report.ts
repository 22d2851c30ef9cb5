import { m, oneOf, percent, plain, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import { isDiscrete, pointsOf } from "../../../model/families/point.ts";
import { isOneDensity, sayBelief, writePrior } from "../../../model/families/prior.ts";
import type { Figure } from "../../../model/report/figure.ts";
import type { Panel, Table } from "../../../model/report/report.ts";
import { sayData, sayTested, theProportion } from "../../../model/report/words.ts";
import { hiddenIn } from "../../../model/scenario/hidden.ts";
import type { Context } from "../../report/context.ts";
import { measure } from "../../report/measure.ts";
import { probabilityColumns } from "../../report/model-probabilities.ts";
import { overlay, proportion, sharedDomain, sketchOn } from "../../report/overlay.ts";
import { panel, type Step } from "../../report/panel.ts";
import { modeRows, setQuestions, summaryQuestions } from "../../report/proportion.ts";
import { boxPanel } from "./box.ts";
import { matchesPanel } from "./matches.ts";

/** The largest likelihood on the primer's scale. */
const primerPeak = 1e6;
const maxNamed = 8;

const questionOf = ({ scenario }: Context) => m("table.question", { proportion: theProportion(scenario) });

function sayValues(values: ArrayLike<number>): Text {
  const say = (value = 0) => plain(value, 6);
  const { length } = values;
  return length > maxNamed
    ? m("table.oneOf", { length, first: say(values[0]), last: say(values[length - 1]) })
    : oneOf(Array.from(values, (value) => say(value)));
}

function gridOffer(context: Context, prior: Belief): Panel {
  const { lab, scenario } = context;
  return panel({ id: "table", question: questionOf(context) }, () => {
    const gridOf = (points: number) => writePrior({ form: "grid", points, of: scenario.prior });
    const figure: Figure = {
      type: "figure",
      id: "table-figure",
      title: m("table.priorGridVersion"),
      description: m("table.grid", { belief: sayBelief(prior) }),
      given: true,
      ...overlay([
        { plot: sketchOn(context, prior, [0, 1]), role: "prior", label: m("words.prior") },
        { plot: sketchOn(context, lab.grid(11, prior), [0, 1]), role: "data", label: m("table.on11Values") },
      ]),
    };
    const text = m("table.onGridEach");
    const actions = [11, 21, 101].map((points) => ({
      label: m("table.useGrid", { points }),
      changes: { prior: gridOf(points) },
    }));
    return {
      answer: m("table.needsValues", { isNamed: isOneDensity(prior), belief: sayBelief(prior) }),
      blocks: [{ type: "note", id: "grid-offer", text, actions, given: true }, figure],
    };
  });
}

function tablePanel(context: Context, prior: Belief, posterior: Belief): Panel {
  const { lab, scenario } = context;
  const data = context.data();
  return panel({ id: "table", question: questionOf(context) }, () => {
    const working = lab.bayesTable(prior, data, scenario.likelihood === "relative" ? { peak: primerPeak } : {});
    const values = pointsOf(prior).map(({ p }) => p);
    const { modes } = lab.summary(posterior);
    const chance = (belief: Belief) =>
      context.say(
        lab.probability(belief, { atLeast: modes[0], atMost: modes[0] }, { keepPossible: true }),
        "probability",
      );
    const answer = m("table.answer", {
      data: sayData(data),
      values: sayValues(modes),
      after: chance(posterior),
      isTied: modes.length > 1,
      before: chance(prior),
    });

    // While the posterior is hidden, the axis must not be fitted to it.
    const fitted = hiddenIn(scenario) === "posterior" ? prior : posterior;
    const domain = sharedDomain(context, values.length > 101 ? [fitted] : [prior, fitted], [prior]);
    const figure: Figure = {
      type: "figure",
      id: "table-figure",
      title: m("table.priorPosterior"),
      description: answer,
      ...overlay([
        { plot: sketchOn(context, prior, domain), role: "prior", label: m("words.prior") },
        { plot: sketchOn(context, posterior, domain), role: "posterior", label: m("words.posterior") },
      ]),
    };
    const [priorColumn, likelihoodColumn, ...resultColumns] = probabilityColumns(working, m("label.likelihood"));
    const table: Table = {
      type: "table",
      id: "bayes-table",
      title: m("table.bayesTable"),
      opensAt: values.indexOf(modes[0] ?? 0),
      columns: [
        { label: "p", format: "plain", given: true, values, footer: m("words.sum") },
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
  return panel({ id: "set", question: m("table.set", { level: percent(level) }) }, () => {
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
      title: m("table.rankedValuesWith"),
      columns: [
        { label: "p", format: "plain", values },
        { label: m("words.posterior"), format: "probability", values: probabilities },
        { label: m("table.cumulative"), format: "probability", values: cumulative },
      ],
      picked: members.map((_, index) => index),
      opensAt: 0,
    };
    const tested = sayTested(hypothesis, context.say(row("probability")));
    return {
      answer: m("table.setAnswer", { values: sayValues(members), chance: context.say(row("set-probability")), tested }),
      blocks: [ranked, { type: "results", id: "posterior-results", title: m("label.posteriorSummaries"), rows }],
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
