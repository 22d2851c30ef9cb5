import { allOf, m, type Text } from "../../../../messages/text.ts";
import type { Plot } from "../../../../wasm/api/plot.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Figure, Mark } from "../../../model/report/figure.ts";
import { type Layer, overlay, scaledLikelihood, sharedDomain, sketchOn } from "../../report/overlay.ts";
import { plotAxes, plotMarks } from "../../report/plots.ts";
import type { ModelComparison } from "./comparison.ts";

/** Up to this sample size, every model's prediction is quick and within the core's budget. */
const maxPredictedTrials = 10_000;

type Picture = Pick<Figure, "title" | "x" | "y" | "rightY" | "marks">;

/** Each model's evidence is the height of its prediction at the observed count. */
function predictions({ context, models, data: { successes, trials } }: ModelComparison): Picture {
  const subjects = models.map(({ belief }) => ({ kind: "count", belief, trials }) as const);
  let plots = context.lab.sketch(subjects);
  const [lower = 0, upper = trials] = plots[0]?.domain ?? [];
  if (successes < lower || successes > upper) plots = context.lab.sketch(subjects, { domain: [0, trials] });
  const marks = models.flatMap(({ role, name }, index) =>
    plotMarks(plots[index] as Plot, { role }).flatMap((dots): Mark[] =>
      dots.kind === "dots"
        ? [
            { ...dots, kind: "line", label: name },
            { ...dots, stems: false },
          ]
        : [],
    ),
  );
  return {
    title: m("models.predictions"),
    ...plotAxes(plots, m("models.predicted", { trials }), subjects[0]),
    marks: [{ kind: "rule", x: successes, role: "data", label: m("label.observedCount", { successes }) }, ...marks],
  };
}

function priors({ context, models, beliefs, data }: ModelComparison): Picture {
  const likelihood = data.trials > 0 ? [scaledLikelihood(context, data)] : [];
  const domain = sharedDomain(context, [...beliefs, ...likelihood]);
  const layers = models.map(
    ({ belief, role, name }): Layer => ({ plot: sketchOn(context, belief, domain), role, label: name, given: true }),
  );
  const { marks, ...axes } = overlay(layers);
  const x = context.lab.sampleProportion(data);
  const observed: Mark[] = x === null ? [] : [{ kind: "rule", x, role: "data", label: m("models.observed") }];
  return { title: m("models.priors"), ...axes, marks: [...observed, ...marks] };
}

/** The priors, and beside them what each predicts. */
export function modelsFigures(comparison: ModelComparison, description: Text): Figure[] {
  const { models, data } = comparison;
  const beliefs = allOf(models.map(({ name, belief }) => m("words.valueFor", { value: sayBelief(belief), name })));
  const first: Figure = {
    type: "figure",
    id: "models-priors",
    description: m("models.priorsAre", { beliefs }),
    given: true,
    ...priors(comparison),
  };
  if (data.trials === 0 || data.trials > maxPredictedTrials) return [{ ...first, id: "models-figure" }];
  return [first, { type: "figure", id: "models-figure", description, ...predictions(comparison) }];
}
