import { m, percent, sentences } from "../../../../messages/text.ts";
import { mixture } from "../../../../wasm/api/belief.ts";
import type { Plot } from "../../../../wasm/api/plot.ts";
import type { Figure } from "../../../model/report/figure.ts";
import { sayEnds, sayTested } from "../../../model/report/percentages.ts";
import type { Panel } from "../../../model/report/report.ts";
import { theProportion } from "../../../model/report/words.ts";
import { firstLines, intervalLine, lineOf } from "../../report/lines.ts";
import { intervalQuestions, measure } from "../../report/measure.ts";
import { partsTable } from "../../report/model-probabilities.ts";
import { type Layer, overlay, proportion, sketchOn } from "../../report/overlay.ts";
import { panel } from "../../report/panel.ts";
import { summaryQuestions } from "../../report/proportion.ts";
import type { ModelComparison } from "./comparison.ts";

/** A smaller part would be a label on the axis. */
const minDrawnShare = 0.001;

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
export function mixturePanel({ context, models, beliefs, weights, data, table }: ModelComparison): Panel {
  const { lab, scenario } = context;
  const { level } = scenario;
  const { draws } = context;
  const hypothesis = context.hypothesis();
  return panel(
    { id: "mixture", question: m("models.together", { proportion: theProportion(scenario) }), folded: true },
    () => {
      const prior = lab.normalise(mixture(beliefs, weights));
      const posterior = context.posterior(prior);
      const measured = measure(
        context,
        proportion(posterior),
        [...summaryQuestions(context, hypothesis), ...intervalQuestions({ level })],
        { prefix: "posterior", plot: true, piles: true },
      );
      const { rows, row, plot } = measured;
      const parts = models.flatMap(({ belief, role, name }, index): Layer[] => {
        const share = table.posterior[index] ?? 0;
        if (share < minDrawnShare) return [];
        const own = sketchOn(context, lab.update(belief, data), plot.domain);
        return [{ plot: shrunk(own, share), role, label: name }];
      });
      const ends = sayEnds(row("lower")?.exact ?? 0, row("upper")?.exact ?? 1);
      const answer = sentences(
        m("models.mixtureAnswer", { level: percent(level), ...ends }),
        sayTested(hypothesis, row("probability")),
      );
      const lines = firstLines(lineOf(row("probability")), intervalLine(measured, level), lineOf(row("mean")));
      const { marks, ...axes } = overlay([{ plot, role: "posterior", label: m("models.mixture"), draws }, ...parts]);
      const figure: Figure = {
        type: "figure",
        id: "mixture-figure",
        title: m("models.mixtureTitle", { draws }),
        description: sentences(m("models.parts"), answer),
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
          { type: "results", id: "posterior-results", title: m("models.mixtureResults"), rows, lines },
          { ...partsTable(context, "parts-table", m("models.mixtureParts"), prior, posterior), folded: true },
        ],
      };
    },
  );
}
