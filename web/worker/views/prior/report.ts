import { roundTo } from "../../../../messages/numbers.ts";
import { allOf, m, percent, sentences } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import { handledProbabilities, soleBeta } from "../../../model/families/beta.ts";
import { inFull, type Pair } from "../../../model/families/family.ts";
import { isDiscrete, pointsOf } from "../../../model/families/point.ts";
import { isOneDensity, sayBelief } from "../../../model/families/prior.ts";
import type { Figure, Mark } from "../../../model/report/figure.ts";
import type { Note, Panel, Row } from "../../../model/report/report.ts";
import { theProportion } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { intervalQuestions, meanQuestion, measure, medianQuestion, sdQuestion } from "../../report/measure.ts";
import { proportion } from "../../report/overlay.ts";
import { panel, type Reporter } from "../../report/panel.ts";
import { intervalMarks, plotAxes, plotMarks } from "../../report/plots.ts";
import { modeRows, scaleLabels } from "../../report/proportion.ts";
import { predictPanel } from "../predict/report.ts";
import { calculatorPanel } from "./calculators.ts";
import { galleryPanel } from "./gallery.ts";

const prefix = "prior";
const maxHandles = 101;

function shapeRows(context: Context, belief: Belief): Row[] {
  const curve = soleBeta(belief);
  if (!curve) return [];
  const { prior } = context.scenario;
  const format = prior.form === "beta" ? "plain" : "number";

  const { priorSize } = context.lab.shrinkage(belief, { successes: 0, trials: 0 });

  return [
    {
      id: "prior-a",
      label: m("prior.priorSuccessesA"),
      exact: curve.a,
      format,
      formula: { kind: "shape", belief, shape: "a", stated: prior },
    },
    {
      id: "prior-b",
      label: m("prior.priorFailuresB"),
      exact: curve.b,
      format,
      formula: { kind: "shape", belief, shape: "b", stated: prior },
    },
    { id: "prior-size", label: m("row.priorSize"), exact: priorSize, format, formula: { kind: "prior-size", belief } },
  ];
}

/** Two quantiles of a Beta curve slide along it; the points of a discrete prior move up and down. */
function handleMarks({ lab, scenario }: Context, belief: Belief): Mark[] {
  if (isDiscrete(belief) && belief.components.length > 1 && belief.components.length <= maxHandles) {
    const x = pointsOf(belief).map(({ p }) => p);
    return [{ kind: "handles", direction: "y", role: "prior", x, y: belief.components.map(({ weight }) => weight) }];
  }
  if (!soleBeta(belief)) return [];
  const x = handledProbabilities(scenario.prior).map((probability) => lab.quantile(belief, probability));
  return [{ kind: "handles", direction: "x", role: "prior", x, y: x.map((value) => lab.density(belief, value)) }];
}

function advice(context: Context, belief: Belief, hasHandles: boolean): Note | false {
  const { prior } = context.scenario;
  const curve = soleBeta(belief);
  if (!curve)
    return (
      hasHandles && {
        type: "note",
        id: "prior-hint",
        given: true,
        text: m("prior.dragRingOr"),
      }
    );
  const text = m("prior.drag", { probabilities: allOf(handledProbabilities(prior).map(inFull)) });
  const shapes = [curve.a, curve.b].map((shape) => (shape < 1 ? roundTo(shape, 2) : Number(shape.toFixed(2)))) as Pair;
  const label = m("prior.rounded", { belief: m("belief.beta", { a: inFull(shapes[0]), b: inFull(shapes[1]) }) });
  const actions = prior.form === "beta" ? [] : [{ label, changes: { prior: `beta(${shapes})` } }];
  return { type: "note", id: "prior-hint", text, actions, given: actions.length === 0 };
}

function beliefPanel(context: Context): Panel {
  const { scenario } = context;
  const { level, draws } = scenario;
  const belief = context.prior();
  return panel({ id: "prior", question: m("prior.question", { proportion: theProportion(scenario) }) }, () => {
    const { rows, row, plot } = measure(
      context,
      { kind: "proportion", belief },
      [
        meanQuestion,
        sdQuestion,
        medianQuestion,
        ...intervalQuestions({ level: 0.5 }, "-quartile"),
        ...intervalQuestions({ level }),
      ],
      { prefix, plot: true },
    );
    const shapes = shapeRows(context, belief);
    const say = (id: string) => context.say(row(id));
    const size = shapes[2]?.exact;
    const answer = m("prior.answer", {
      first: say("lower-quartile"),
      third: say("upper-quartile"),
      level: percent(level),
      lower: say("lower"),
      upper: say("upper"),
      size: roundTo(size ?? 0, 4),
    });

    const handles = handleMarks(context, belief);
    const axes = plotAxes([plot], scaleLabels.p, proportion(belief));
    // A quantile's ring on a spike would be out of the picture.
    const inView = (mark: Mark): Mark =>
      mark.kind === "handles" ? { ...mark, y: Array.from(mark.y, (y) => Math.min(y, axes.y.domain[1])) } : mark;
    const figure: Figure = {
      type: "figure",
      id: "prior-figure",
      title: m("prior.title", { draws }),
      description: sentences(m("prior.median", { belief: sayBelief(belief), median: say("median") }), answer),
      ...axes,
      marks: [
        ...plotMarks(plot, {
          role: "prior",
          label: isOneDensity(belief) ? sayBelief(belief) : m("prior.exactPrior"),
          draws,
        }),
        ...intervalMarks(
          [row("lower-quartile"), row("upper-quartile")],
          "prior",
          m("prior.middle", { level: percent(0.5) }),
        ).slice(0, 1),
        ...intervalMarks([row("lower"), row("upper")], "prior", m("prior.middle", { level: percent(level) })).slice(
          0,
          1,
        ),
        ...handles.map(inView),
      ],
    };
    const modes = modeRows(context, prefix, belief, "p", row("median"));
    return {
      answer,
      blocks: [
        figure,
        {
          type: "results",
          id: "prior-results",
          title: m("prior.priorSummaries"),
          rows: [...shapes, ...rows.toSpliced(3, 0, ...modes)],
        },
        advice(context, belief, handles.length > 0),
      ],
    };
  });
}

export const reportPrior: Reporter = (context) => [
  beliefPanel(context),
  calculatorPanel(context),
  predictPanel(context, { isBrief: true, from: "prior" }),
  galleryPanel(context),
];
