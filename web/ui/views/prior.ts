import { roundTo } from "../../../messages/numbers.ts";
import { m } from "../../../messages/text.ts";
import { handledProbabilities } from "../../model/families/beta.ts";
import type { Pair } from "../../model/families/family.ts";
import type { Prior } from "../../model/families/index.ts";
import { writePrior } from "../../model/families/prior.ts";
import type { Drag } from "../chart/chart.ts";
import type { Form } from "../controls/form.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorControl } from "../controls/prior.ts";
import {
  futureControl,
  futureRangeControl,
  grouped,
  levelControl,
  simulationControl,
  textControl,
} from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

/** The dragged quantile stays on its own side of the other, since crossing would contradict it. */
function withQuantileMoved(form: Form, { handles, index, value }: Drag): Prior {
  const [own = 0, other = 0] = [handles.x[index], handles.x[1 - index]];
  const places = Math.min(14, Math.max(2, 1 - Math.floor(Math.log10(Math.abs(other - own)))));
  const step = 10 ** -places;
  const [least, most] = own < other ? [step, other - step] : [other + step, 1 - step];
  const values = [other, other].with(index, Math.max(least, Math.min(most, value)));
  const { prior } = form.scenario;
  const pairs = handledProbabilities(prior).map((probability, which): Pair => {
    const stated = prior.form === "quantiles" && which !== index ? prior.pairs[which]?.[1] : undefined;
    return [probability, stated ?? Number(values[which]?.toFixed(places))];
  });
  return { form: "quantiles", pairs };
}

/** The other points share what is left in their old ratios, which keeps the ring under the pointer. */
function withWeightMoved({ handles, index, value }: Drag): Prior {
  const height = Math.min(0.99, value);
  const rest = 1 - (handles.y[index] ?? 0);
  const share = (weight: number) => (rest > 0 ? weight / rest : 1 / (handles.y.length - 1));
  const pairs = Array.from(handles.y, (weight, which): Pair => {
    return [handles.x[which] ?? 0, roundTo(which === index ? height : (1 - height) * share(weight), 3)];
  });
  return { form: "discrete", pairs };
}

export const priorView: View = {
  controls: [priorControl(), simulationControl, grouped(m("form.intervalsAndPrediction"), levelControl, futureControl)],
  more: [futureRangeControl],
  inline: {
    "calculator-fields": [
      grouped(m("label.density"), textControl("at", m("form.atValues"), "0.5")),
      hypothesisControl(m("form.area")),
      grouped(m("form.quantile"), textControl("quantile", m("form.atProbabilities"), "0.25")),
    ],
  },
  drag(form, drag) {
    form.set({
      prior: writePrior(drag.handles.direction === "x" ? withQuantileMoved(form, drag) : withWeightMoved(drag)),
    });
  },
};
