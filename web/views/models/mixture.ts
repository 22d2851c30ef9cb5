import { mixture } from "../../../wasm/api/belief.ts";
import type { Plot } from "../../../wasm/api/plot.ts";
import type { Figure } from "../../report/figure.ts";
import { formatPercent } from "../../report/format.ts";
import { intervalQuestions, measure } from "../../report/measure.ts";
import { type Layer, overlay, proportion, sketchOn } from "../../report/overlay.ts";
import { panel } from "../../report/panel.ts";
import { summaryQuestions } from "../../report/proportion.ts";
import type { Panel } from "../../report/report.ts";
import { partsTable } from "../../report/weighing.ts";
import { boundsInWords, counted, theProportion } from "../../report/words.ts";
import type { Contest } from "./contest.ts";

/** A smaller part would be a label on the axis. */
const leastDrawnShare = 0.001;

/** A part's picture, shrunk to its share of the whole. It leaves the axes to the whole. */
function shrunk({ domain, curve, atoms }: Plot, share: number): Plot {
  const times = (heights: Float64Array) => heights.map((height) => height * share);
  return {
    domain,
    densityTop: 0,
    probabilityTop: 0,
    curve: curve && { ...curve, y: times(curve.y) },
    atoms: atoms && { ...atoms, exact: times(atoms.exact) },
  };
}

/** The posterior for p with every model counted by its posterior probability. */
export function mixturePanel({ context, models, beliefs, weights, data, table }: Contest): Panel {
  const { lab, scenario } = context;
  const { level, draws } = scenario;
  const hypothesis = context.hypothesis();
  return panel({ id: "mixture", question: `With the models together, what is ${theProportion(scenario)}?` }, () => {
    const prior = lab.normalise(mixture(beliefs, weights));
    const posterior = context.posterior(prior);
    const { rows, row, plot } = measure(
      context,
      proportion(posterior),
      [...summaryQuestions(context, hypothesis), ...intervalQuestions({ level })],
      { prefix: "posterior", plot: true },
    );
    const parts = models.flatMap(({ belief, role, name }, index): Layer[] => {
      const share = table.posterior[index] ?? 0;
      if (share < leastDrawnShare) return [];
      const own = sketchOn(context, lab.update(belief, data), plot.domain);
      return [{ plot: shrunk(own, share), role, label: name }];
    });
    const tested = hypothesis
      ? `, and it is ${boundsInWords(hypothesis)} with probability ${context.say(row("probability"))}`
      : "";
    const answer =
      `Its mean is ${context.say(row("mean"))}${tested ? "," : " and"} its ${formatPercent(level)} interval runs from ` +
      `${context.say(row("lower"))} to ${context.say(row("upper"))}${tested}.`;
    const { marks, ...axes } = overlay([{ plot, role: "posterior", label: "Mixture", draws }, ...parts]);
    const figure: Figure = {
      type: "figure",
      id: "mixture-figure",
      title: `The mixture posterior, its parts and ${counted(draws, "draw")} from it`,
      description: `Each part is a model’s posterior times its probability. ${answer}`,
      ...axes,
      // The first model has the posterior's colour, so the whole is drawn in ink.
      marks: marks.map((mark) =>
        mark.role === "posterior" && !mark.simulated ? { ...mark, role: "data", given: false } : mark,
      ),
    };
    return {
      answer,
      blocks: [
        figure,
        { type: "results", id: "posterior-results", title: "Summaries of the mixture posterior", rows },
        partsTable("parts-table", "Parts of the mixture", prior, posterior),
      ],
    };
  });
}
