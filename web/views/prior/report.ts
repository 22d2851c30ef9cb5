import type { Belief } from "../../../wasm/api/belief.ts";
import { sizeCode } from "../../report/code.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Mark } from "../../report/figure.ts";
import { formatPercent, roundTo, tex } from "../../report/format.ts";
import { intervalQuestions, meanQuestion, measure, medianQuestion, sdQuestion } from "../../report/measure.ts";
import { panel, type Reporter } from "../../report/panel.ts";
import { intervalMarks, plotAxes, plotMarks, withOutside } from "../../report/plots.ts";
import { modeRows, scaleLabels } from "../../report/proportion.ts";
import type { Note, Panel, Row } from "../../report/report.ts";
import { counted, isDiscrete, sayBelief, soleCurve, theProportion } from "../../report/words.ts";
import type { Pair, Prior } from "../../scenario/prior.ts";
import { predictPanel } from "../predict/report.ts";
import { calculatorPanel } from "./calculators.ts";
import { galleryPanel } from "./gallery.ts";
import { handledProbabilities } from "./handles.ts";

const prefix = "prior";
const mostHandles = 101;

/** How each way of stating a Beta prior gives its shapes. */
function shapeFormulas(prior: Prior): [Row["formula"], Row["formula"]] {
  if (prior.form === "quantiles") {
    const conditions = prior.pairs.map(([probability, value]) => `I_{${tex(value)}}(a, b) = ${tex(probability)}`);
    const formula: Row["formula"] = [
      "\\text{the solution of } I_{p_1}(a, b) = q_1, I_{p_2}(a, b) = q_2",
      `\\text{the solution of } ${conditions.join(", ")}`,
    ];
    return [formula, formula];
  }
  if (!("values" in prior) || prior.form === "beta") return [undefined, undefined];
  const [centre = "", second = ""] = prior.values.map((value) => tex(value));
  const shape = {
    mean: (part: string, _: string, size: string) => `${part} \\times ${size}`,
    mode: (part: string, _: string, size: string) => `${part} \\times (${size} - 2) + 1`,
    moments: (part: string, mean: string, sd: string) => `${part} \\times (\\frac{${mean} (1 - ${mean})}{${sd}^2} - 1)`,
  }[prior.form];
  const symbol = prior.form === "moments" ? "s" : "n_0";
  return [
    [shape("m", "m", symbol), shape(centre, centre, second)],
    [shape("(1 - m)", "m", symbol), shape(`(1 - ${centre})`, centre, second)],
  ];
}

/** The same in exported code. */
function shapeCode(prior: Prior, belief: Belief, shape: "a" | "b"): Row["code"] {
  if (prior.form === "quantiles") return [`fit_beta(${prior.pairs.flat().join(", ")})[${shape === "a" ? 1 : 2}]`];
  if (!("values" in prior) || prior.form === "beta") return [{ belief, shape }];
  const [m, second] = prior.values;
  const size = { mean: second, mode: `(${second} - 2) + 1`, moments: `(${m} * (1 - ${m}) / ${second}^2 - 1)` };
  return [`${shape === "a" ? m : `(1 - ${m})`} * ${size[prior.form]}`];
}

function shapeRows(context: Context, belief: Belief): Row[] {
  const curve = soleCurve(belief);
  if (!curve) return [];
  const { prior } = context.scenario;
  const format = prior.form === "beta" ? "plain" : "number";
  const formulas = shapeFormulas(prior);
  const { priorSize } = context.lab.shrinkage(belief, { successes: 0, trials: 0 });
  const sum: Row["formula"] = ["a + b", `${tex(curve.a)} + ${tex(curve.b)}`];
  return [
    {
      id: "prior-a",
      label: "Prior successes a",
      exact: curve.a,
      format,
      formula: formulas[0],
      code: shapeCode(prior, belief, "a"),
    },
    {
      id: "prior-b",
      label: "Prior failures b",
      exact: curve.b,
      format,
      formula: formulas[1],
      code: shapeCode(prior, belief, "b"),
    },
    { id: "prior-size", label: "Prior sample size", exact: priorSize, format, formula: sum, code: [sizeCode(belief)] },
  ];
}

/** Two quantiles of a Beta curve slide along it; the points of a discrete prior move up and down. */
function handleMarks({ lab, scenario }: Context, belief: Belief): Mark[] {
  if (isDiscrete(belief) && belief.components.length > 1 && belief.components.length <= mostHandles) {
    const x = belief.components.map((component) => ("p" in component ? component.p : 0));
    return [{ kind: "handles", direction: "y", role: "prior", x, y: belief.components.map(({ weight }) => weight) }];
  }
  if (!soleCurve(belief)) return [];
  const x = handledProbabilities(scenario.prior).map((probability) => lab.quantile(belief, probability));
  return [{ kind: "handles", direction: "x", role: "prior", x, y: x.map((value) => lab.density(belief, value)) }];
}

function advice(context: Context, belief: Belief, hasHandles: boolean): Note | false {
  const { prior } = context.scenario;
  const curve = soleCurve(belief);
  if (!curve)
    return (
      hasHandles && {
        type: "note",
        id: "prior-hint",
        given: true,
        text: "Drag a ring, or type its weight under “Discrete values”.",
      }
    );
  const text = `Drag the rings to move the ${handledProbabilities(prior).join(" and ")} quantiles, or type them under “Beta, by two quantiles”.`;
  const shapes = [curve.a, curve.b].map((shape) => (shape < 1 ? roundTo(shape, 2) : Number(shape.toFixed(2)))) as Pair;
  const label = `Use the rounded shapes, Beta(${shapes.join(", ")})`;
  const actions = prior.form === "beta" ? [] : [{ label, changes: { prior: `beta(${shapes})` } }];
  return { type: "note", id: "prior-hint", text, actions, given: actions.length === 0 };
}

function beliefPanel(context: Context): Panel {
  const { scenario } = context;
  const { level, draws } = scenario;
  const belief = context.prior();
  return panel({ id: "prior", question: `What does the prior say about ${theProportion(scenario)}?` }, () => {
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
    const between = (suffix: string) =>
      `${context.say(row(`lower${suffix}`))} and ${context.say(row(`upper${suffix}`))}`;
    const size = shapes[2]?.exact;
    const answer =
      `Its middle 50% lies between ${between("-quartile")} and its middle ${formatPercent(level)} between ${between("")}` +
      `${size ? `, and it is worth ${counted(roundTo(size, 4), "observation")}` : ""}.`;

    const handles = handleMarks(context, belief);
    const axes = plotAxes([plot], withOutside(scaleLabels.p, plot));
    // A quantile's ring on a spike would be out of the picture.
    const inView = (mark: Mark): Mark =>
      mark.kind === "handles" ? { ...mark, y: Array.from(mark.y, (y) => Math.min(y, axes.y.domain[1])) } : mark;
    const figure: Figure = {
      type: "figure",
      id: "prior-figure",
      title: `The prior and ${counted(draws, "draw")} from it`,
      description: `The prior, ${sayBelief(belief)}, has its median at ${context.say(row("median"))}. ${answer}`,
      ...axes,
      marks: [
        ...plotMarks(plot, { role: "prior", label: soleCurve(belief) ? sayBelief(belief) : "Exact prior", draws }),
        ...intervalMarks([row("lower-quartile"), row("upper-quartile")], "prior", "middle 50%").slice(0, 1),
        ...intervalMarks([row("lower"), row("upper")], "prior", `middle ${formatPercent(level)}`).slice(0, 1),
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
          title: "Prior summaries",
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
