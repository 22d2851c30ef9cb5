import { m } from "../../../messages/text.ts";
import { soleBeta } from "../../model/families/beta.ts";
import { sayBelief } from "../../model/families/prior.ts";
import type { Figure } from "../../model/report/figure.ts";
import type { Report } from "../../model/report/report.ts";
import { comparesPriors, subjectOf } from "../../model/scenario/views.ts";
import type { Context } from "./context.ts";
import { priorRing } from "./handles.ts";
import { namedPriors } from "./named-priors.ts";
import { overlay, sketchOn } from "./overlay.ts";
import { shaded } from "./plots.ts";

/** So that a ring on a flat prior has room to be dragged up. */
const minTop = 3;

/** The small picture of the prior that stands among its controls, in the views that have one prior and do not study it. */
export function priorThumbnail(context: Context): Report["prior"] {
  const { view } = context.scenario;
  const isOneOfSeveral = comparesPriors(view) && (view === "models" || namedPriors(context, "prior").length > 1);
  if (subjectOf(view) !== "proportion" || view === "prior" || isOneOfSeveral) return undefined;
  // Most changes leave the prior as it was.
  return context.lab.cache.recall(["thumbnail", context.scenario.prior], () => thumbnailOf(context));
}

function thumbnailOf(context: Context): Report["prior"] {
  const belief = context.prior();
  const plot = sketchOn(context, belief, [0, 1]);
  const { x, y, rightY, marks } = overlay([{ plot, role: "prior" }]);
  const figure: Figure = {
    type: "figure",
    id: "prior-thumbnail",
    title: m("words.prior"),
    description: sayBelief(belief),
    size: "thumbnail",
    x: { ...x, label: "" },
    y: { label: "", bare: true, domain: plot.curve ? [0, Math.max(minTop, 0.85 * y.domain[1])] : y.domain },
    rightY: rightY && { ...rightY, label: "", bare: true },
    marks: [...shaded(plot, [[0, 1]], "prior"), ...marks, ...priorRing(context, belief)],
  };
  return { figure, size: soleBeta(belief) && context.lab.shrinkage(belief, { successes: 0, trials: 0 }).priorSize };
}
