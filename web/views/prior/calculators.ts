import type { Belief } from "../../../wasm/api/belief.ts";
import { pointCode } from "../../report/code.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Mark } from "../../report/figure.ts";
import { formatPlain, tex } from "../../report/format.ts";
import { measure } from "../../report/measure.ts";
import { panel } from "../../report/panel.ts";
import { plotAxes, plotMarks, withEvent } from "../../report/plots.ts";
import { askedQuantiles, hypothesisQuestion } from "../../report/proportion.ts";
import type { Panel, Row } from "../../report/report.ts";
import { boundsInWords, isDiscrete, sayBounds, soleCurve } from "../../report/words.ts";

const prefix = "prior";

/** The density at a value, or for a discrete prior the probability of it. */
function heightRow({ lab }: Context, belief: Belief, at: number): Row {
  const id = `prior-density-${at}`;
  if (isDiscrete(belief)) {
    const exact = lab.probability(belief, { atLeast: at, atMost: at });
    return {
      id,
      label: `P(p = ${formatPlain(at)})`,
      exact,
      format: "probability",
      formula: ["\\text{its weight, over the sum of all weights}", ""],
      code: [pointCode(belief, at)],
    };
  }
  const curve = soleCurve(belief);
  const [a, b, p] = [curve?.a ?? 0, curve?.b ?? 0, at].map((value) => tex(value));
  const formula: Row["formula"] =
    at < 0 || at > 1
      ? ["0 \\text{ outside } [0, 1]", ""]
      : curve
        ? [
            "\\frac{p^{a - 1} (1 - p)^{b - 1}}{B(a, b)}",
            `\\frac{{${p}}^{${a} - 1} (1 - ${p})^{${b} - 1}}{B(${a}, ${b})}`,
          ]
        : ["\\sum_k w_k \\frac{p^{a_k - 1} (1 - p)^{b_k - 1}}{B(a_k, b_k)}", ""];
  return {
    id,
    label: `Density at ${formatPlain(at)}`,
    exact: lab.density(belief, at),
    format: "number",
    formula,
    code: [{ belief, densityAt: at }],
  };
}

/** The density, area and quantile calculators, each with its picture. */
export function calculatorPanel(context: Context): Panel {
  const belief = context.prior();
  const bounds = context.hypothesis() ?? { atMost: 0.5 };
  const { at = [0.5], quantile = [0.25] } = context.scenario;

  return panel({ id: "calculators", question: "What are its density, areas and quantiles?" }, () => {
    const quantiles = askedQuantiles(prefix, quantile);
    const { rows, plot } = measure(
      context,
      { kind: "proportion", belief },
      [hypothesisQuestion(context, bounds), ...quantiles.questions],
      { prefix, draws: 0, plot: true },
    );
    const [area, ...found] = rows;
    const places = [...new Set(at)];
    const heights = places.map((value) => heightRow(context, belief, value));
    const curve = plotMarks(plot, { role: "prior" });
    const said = (some: Row[]) => some.map((row) => `${row.label} is ${context.say(row)}.`).join(" ");
    const figure = (id: string, title: string, about: Row[], marks: Mark[]): Figure => {
      return { type: "figure", id, title, description: said(about), size: "small", ...plotAxes([plot], "p"), marks };
    };

    const dots: Mark = {
      kind: "dots",
      role: "event",
      stems: true,
      x: places,
      y: heights.map(({ exact }) => exact ?? 0),
    };
    const [first] = found;
    const cuts = found.map(({ exact }): Mark => ({ kind: "rule", role: "event", x: exact ?? 0 }));
    const figures = [
      figure("density", "Density", heights, [...curve, dots]),
      figure("area", "Area", area ? [area] : [], withEvent(curve, bounds, sayBounds(bounds))),
      figure("quantile", "Quantile", found, [
        ...(first ? withEvent(curve, { atMost: first.exact ?? 0 }, "") : curve),
        ...cuts,
      ]),
    ];
    return {
      answer: `By the prior, p is ${boundsInWords(bounds)} with probability ${context.say(area)}.`,
      blocks: [
        { type: "gallery", id: "calculator-figures", title: "Density, area and quantile", figures },
        { type: "control", id: "calculator-fields" },
        {
          type: "results",
          id: "calculator-results",
          title: "Calculators",
          rows: [...heights, ...rows, ...quantiles.missing],
        },
      ],
    };
  });
}
