import { m, sentences, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import { isDiscrete } from "../../../model/families/point.ts";
import type { Figure, Mark } from "../../../model/report/figure.ts";
import type { Panel, Row } from "../../../model/report/report.ts";
import { boundsInWords, sayBounds, theSymbol } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { chanceQuestion, measure } from "../../report/measure.ts";
import { proportion } from "../../report/overlay.ts";
import { panel } from "../../report/panel.ts";
import { plotAxes, plotMarks, withEvent } from "../../report/plots.ts";
import { askedQuantiles, hypothesisQuestion } from "../../report/proportion.ts";

const prefix = "prior";

/** The density at a value, or for a discrete prior the probability of it. */
function heightRow(context: Context, belief: Belief, at: number): Row {
  const id = `prior-density-${at}`;
  if (!isDiscrete(belief)) {
    return {
      id,
      label: m("row.densityAt", { at }),
      exact: context.lab.density(belief, at),
      format: "number",
      formula: { kind: "density", belief, at },
    };
  }
  const { label, quantity } = chanceQuestion(id, { atLeast: at, atMost: at }, theSymbol);
  const exact = context.lab.probability(belief, { atLeast: at, atMost: at });
  return { id, label, exact, format: "probability", source: { subject: proportion(belief), quantity } };
}

/** The density, area and quantile calculators, each with its picture. */
export function calculatorPanel(context: Context): Panel {
  const belief = context.prior();
  const bounds = context.hypothesis() ?? { atMost: 0.5 };
  const { at = [0.5], quantile = [0.25] } = context.scenario;

  return panel({ id: "calculators", question: m("prior.calculatorQuestion") }, () => {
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
    const said = (some: Row[]) =>
      sentences(...some.map((row) => m("prior.is", { label: row.label, value: context.say(row) })));
    const figure = (id: string, title: Text, about: Row[], marks: Mark[]): Figure => {
      return {
        type: "figure",
        id,
        title,
        description: said(about),
        size: "small",
        ...plotAxes([plot], theSymbol),
        marks,
      };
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
      figure("density", m("label.density"), heights, [...curve, dots]),
      figure("area", m("prior.areaTitle"), area ? [area] : [], withEvent(curve, bounds, sayBounds(bounds))),
      figure("quantile", m("prior.quantile"), found, [
        ...(first ? withEvent(curve, { atMost: first.exact ?? 0 }, "") : curve),
        ...cuts,
      ]),
    ];
    return {
      answer: m("prior.area", { bounds: boundsInWords(bounds), chance: context.say(area) }),
      blocks: [
        { type: "gallery", id: "calculator-figures", title: m("prior.calculatorFigures"), figures },
        { type: "control", id: "calculator-fields" },
        {
          type: "results",
          id: "calculator-results",
          title: m("prior.calculators"),
          rows: [...heights, ...rows, ...quantiles.missing],
        },
      ],
    };
  });
}
