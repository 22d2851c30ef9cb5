import type { Region } from "../../../wasm/api/quantity.ts";
import type { Context } from "../../report/context.ts";
import type { Figure } from "../../report/figure.ts";
import { formatPercent, formatValue } from "../../report/format.ts";
import { meanQuestion, measure, medianQuestion, type Question, sdQuestion } from "../../report/measure.ts";
import { panel, type Reporter } from "../../report/panel.ts";
import { intervalMarks, plotAxes, plotMarks, withEvent, withOutside } from "../../report/plots.ts";
import {
  askedQuantiles,
  boundsOn,
  hypothesisQuestion,
  intervalNames,
  modeRows,
  regionQuestions,
  scaleLabels,
} from "../../report/proportion.ts";
import type { Panel, Row } from "../../report/report.ts";
import {
  boundsInWords,
  counted,
  hasPoints,
  isDiscrete,
  sayBelief,
  sayBounds,
  sayData,
  theProportion,
} from "../../report/words.ts";

const prefix = "posterior";

/** "between 0.4267 and 0.7410", or "0.5, or between 0.6 and 0.7" */
function sayRegion(context: Context, { pieces }: Region, like: Row | undefined): string {
  const say = (value: number) => formatValue(value, like ?? { format: "number" }, context.scenario.digits);
  const point = (value: number) =>
    like?.format === "proportion" ? formatValue(value, { format: "plain" }) : say(value);
  if (pieces.length > 6) {
    return `among ${pieces.length} values or ranges from ${say(pieces[0]?.[0] ?? 0)} to ${say(pieces.at(-1)?.[1] ?? 1)}`;
  }
  const isOfPoints = pieces.every(([lower, upper]) => lower === upper);
  const parts = pieces.map(([lower, upper]) =>
    lower === upper ? point(lower) : `between ${say(lower)} and ${say(upper)}`,
  );
  return isOfPoints && parts.length > 1 ? `one of ${parts.join(", ")}` : parts.join(" or ");
}

export function posteriorPanel(context: Context, { isBrief = false } = {}): Panel {
  const { scenario, lab } = context;
  const { scale, level, draws } = scenario;
  const belief = context.posterior();
  const data = context.data();
  const hypothesis = context.hypothesis();
  const subject =
    scale === "p" ? theProportion(scenario) : `the ${scale}${scenario.label ? ` of ${scenario.label}` : ""}`;

  return panel(
    { id: "posterior", question: `What ${scale === "odds" ? "are" : "is"} ${subject}?`, half: isBrief },
    () => {
      const interval = { level, kind: scenario.interval };
      const region = lab.interval(belief, { ...interval, scale });
      const ends = regionQuestions(interval, region, isDiscrete(belief));
      const content: Question = {
        id: "content",
        label: "Probability inside",
        quantity: { kind: "content", interval },
      };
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
            ends.length === 2 && { id: "width", label: "Interval’s width", quantity: { kind: "width", interval } },
          (hasPoints(belief) || !isBrief) && content,
          ...quantiles.questions,
        ],
        { prefix, plot: true },
      );
      const median = row("median");
      if (!isBrief && median)
        rows.splice(rows.indexOf(median) + 1, 0, ...modeRows(context, prefix, belief, scale, median));

      const chance = hasPoints(belief) ? context.say(region.probability, "probability") : String(level);
      const where = `${scale === "odds" ? "they are" : "it is"} ${sayRegion(context, region, median)} with probability ${chance}`;
      const tested = hypothesis && `${scale === "p" ? "" : "p is "}${boundsInWords(hypothesis)}`;
      const answer = `${data.trials > 0 ? "After" : "With"} ${sayData(data)}, ${where}${
        tested ? `, and ${tested} with probability ${context.say(row("probability"))}` : ""
      }.`;

      const label = scale === "p" ? sayBelief(belief).replace(/^(?!Beta).*/, "Exact posterior") : "Exact posterior";
      const marks = plotMarks(plot, { role: "posterior", label, draws });
      const lanes = intervalMarks(
        ends.map(({ id }) => row(id)),
        "posterior",
        `exact ${formatPercent(level)}`,
      );
      const figure: Figure = {
        type: "figure",
        id: "posterior-figure",
        title: `The posterior and ${counted(draws, "draw")} from it`,
        description: `The posterior, ${sayBelief(belief)}, has its median at ${context.say(median)}. ${answer}`,
        ...plotAxes([plot], withOutside(scaleLabels[scale], plot), { kind: "proportion", belief, scale }),
        marks: [
          ...(hypothesis ? withEvent(marks, boundsOn(context, hypothesis, scale), sayBounds(hypothesis)) : marks),
          ...lanes,
        ],
      };
      const flat =
        "A flat curve has no one highest-density region, so the exact interval is the equal-tailed one. " +
        "The shortest interval of the draws may fall anywhere.";
      const title = `Posterior summaries, with the ${intervalNames[interval.kind]}`;
      return {
        answer,
        blocks: [
          figure,
          { type: "results", id: "posterior-results", title, rows: [...rows, ...quantiles.missing] },
          region.flat && { type: "note", id: "flat", text: flat },
        ],
      };
    },
  );
}

export const reportPosterior: Reporter = (context) => [posteriorPanel(context)];
