import { commas, m, oneOf, percent, plain, sentences, styled, type Text } from "../../../../messages/text.ts";
import type { Region } from "../../../../wasm/api/quantity.ts";
import { hasPoints, isDiscrete } from "../../../model/families/point.ts";
import { isOneDensity, sayBelief } from "../../../model/families/prior.ts";
import type { Figure } from "../../../model/report/figure.ts";
import type { Panel, Row } from "../../../model/report/report.ts";
import { sayBounds, sayData, sayTested, theProportion } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { contentQuestion, meanQuestion, measure, medianQuestion, sdQuestion } from "../../report/measure.ts";
import { panel, type Reporter } from "../../report/panel.ts";
import { intervalMarks, plotAxes, plotMarks, withEvent } from "../../report/plots.ts";
import {
  askedQuantiles,
  boundsOn,
  hypothesisQuestion,
  intervalNames,
  modeRows,
  regionQuestions,
  scaleLabels,
} from "../../report/proportion.ts";

const prefix = "posterior";

/** "between 0.4267 and 0.7410", or "0.5, or between 0.6 and 0.7" */
function sayRegion(context: Context, { pieces }: Region, like: Row | undefined): Text {
  const say = (value: number) => styled(value, like ?? { format: "number" }, context.scenario.digits);
  const point = (value: number) => (like?.format === "proportion" ? plain(value) : say(value));
  if (pieces.length > 6)
    return m("posterior.among", {
      count: pieces.length,
      lower: say(pieces[0]?.[0] ?? 0),
      upper: say(pieces.at(-1)?.[1] ?? 1),
    });
  const isOfPoints = pieces.every(([lower, upper]) => lower === upper);
  const parts = pieces.map(([lower, upper]) =>
    lower === upper ? point(lower) : m("posterior.between", { lower: say(lower), upper: say(upper) }),
  );
  return isOfPoints && parts.length > 1 ? m("posterior.oneOf", { values: commas(parts) }) : oneOf(parts);
}

export function posteriorPanel(context: Context, { isBrief = false } = {}): Panel {
  const { scenario, lab } = context;
  const { scale, level, draws } = scenario;
  const belief = context.posterior();
  const data = context.data();
  const hypothesis = context.hypothesis();
  const question =
    scale === "p"
      ? m("posterior.question", { proportion: theProportion(scenario) })
      : m("posterior.scaleQuestion", { scale, hasLabel: !!scenario.label, label: scenario.label ?? "" });

  return panel({ id: "posterior", question, half: isBrief }, () => {
    const interval = { level, kind: scenario.interval };
    const region = lab.interval(belief, { ...interval, scale });
    const ends = regionQuestions(interval, region, isDiscrete(belief));
    const content = contentQuestion(interval);
    const quantiles = askedQuantiles(prefix, isBrief ? [] : scenario.quantile);
    const { rows, row, plot } = measure(
      context,
      { kind: "proportion", belief, scale },
      [
        hypothesis && hypothesisQuestion(context, hypothesis, scale),
        meanQuestion,
        sdQuestion,
        medianQuestion,
        ...ends,
        !isBrief &&
          ends.length === 2 && {
            id: "width",
            label: m("form.intervalsWidth"),
            quantity: { kind: "width", interval },
          },
        (hasPoints(belief) || !isBrief) && content,
        ...quantiles.questions,
      ],
      { prefix, plot: true },
    );
    const median = row("median");
    if (!isBrief && median)
      rows.splice(rows.indexOf(median) + 1, 0, ...modeRows(context, prefix, belief, scale, median));

    const chance = hasPoints(belief) ? context.say(region.probability, "probability") : plain(level, 17);

    const tested = sayTested(hypothesis, context.say(row("probability")), scale === "p" ? "none" : "p");
    const answer = m("posterior.answer", {
      hasData: data.trials > 0,
      data: sayData(data),
      scale,
      region: sayRegion(context, region, median),
      chance,
      tested,
    });

    const label = scale === "p" && isOneDensity(belief) ? sayBelief(belief) : m("posterior.exactPosterior");
    const marks = plotMarks(plot, { role: "posterior", label, draws });
    const lanes = intervalMarks(
      ends.map(({ id }) => row(id)),
      "posterior",
      m("label.exactLevel", { level: percent(level) }),
    );
    const figure: Figure = {
      type: "figure",
      id: "posterior-figure",
      title: m("posterior.title", { draws }),
      description: sentences(m("posterior.median", { belief: sayBelief(belief), median: context.say(median) }), answer),
      ...plotAxes([plot], scaleLabels[scale], { kind: "proportion", belief, scale }),
      marks: [
        ...(hypothesis ? withEvent(marks, boundsOn(context, hypothesis, scale), sayBounds(hypothesis)) : marks),
        ...lanes,
      ],
    };
    const flat = m("posterior.flat");
    const title = m("posterior.results", { interval: intervalNames[interval.kind] });
    return {
      answer,
      blocks: [
        figure,
        { type: "results", id: "posterior-results", title, rows: [...rows, ...quantiles.missing] },
        region.flat && { type: "note", id: "flat", text: flat },
      ],
    };
  });
}

export const reportPosterior: Reporter = (context) => [posteriorPanel(context)];
