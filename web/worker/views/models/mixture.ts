import { m, percent, sentences } from "../../../../messages/text.ts";
import { mixture } from "../../../../wasm/api/belief.ts";
import type { Plot } from "../../../../wasm/api/plot.ts";
import type { Figure } from "../../../model/report/figure.ts";
import type { Panel } from "../../../model/report/report.ts";
import { sayTested, theProportion } from "../../../model/report/words.ts";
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
  const { level, draws } = scenario;
  const hypothesis = context.hypothesis();
  return panel({ id: "mixture", question: m("models.together", { proportion: theProportion(scenario) }) }, () => {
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
      if (share < minDrawnShare) return [];
      const own = sketchOn(context, lab.update(belief, data), plot.domain);
      return [{ plot: shrunk(own, share), role, label: name }];
    });
    const tested = sayTested(hypothesis, context.say(row("probability")), "it");
    const answer = m("models.mixtureAnswer", {
      mean: context.say(row("mean")),
      isTested: !!hypothesis,
      level: percent(level),
      lower: context.say(row("lower")),
      upper: context.say(row("upper")),
      tested,
    });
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
        { type: "results", id: "posterior-results", title: m("models.summariesMixturePosterior"), rows },
        partsTable("parts-table", m("models.partsMixture"), prior, posterior),
      ],
    };
  });
}
