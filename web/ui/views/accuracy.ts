import { html, nothing } from "lit";
import { m } from "../../../messages/text.ts";
import { readTypedCounts } from "../../model/input/numbers.ts";
import { logStops } from "../../model/input/stops.ts";
import { hypothesisNames } from "../../model/scenario/groups.ts";
import { dataControl } from "../controls/data.ts";
import { choiceField, numberField, textField } from "../controls/fields.ts";
import type { Control } from "../controls/form.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorControl } from "../controls/prior.ts";
import { againControl, playButtons } from "../controls/run.ts";
import {
  choiceControl,
  futureControl,
  futureRangeControl,
  grouped,
  intervalControl,
  levelControl,
  numberControl,
  scaleControl,
} from "../controls/settings.ts";
import type { View } from "../controls/view.ts";
import { button } from "../widgets/button.ts";

const quantityControl: Control = {
  names: ["quantity"],
  render(form) {
    if (form.isLocked("quantity")) return nothing;
    const { scenario } = form;
    const hasEvent = scenario.of === "predictive" || hypothesisNames.some((name) => scenario[name] !== undefined);
    const { quantity = "probability" } = scenario;
    return choiceField({
      id: "quantity",
      label: m("form.quantity"),
      value: quantity === "probability" && !hasEvent ? "mean" : quantity,
      options: {
        ...(hasEvent && { probability: m("label.probability") }),
        mean: m("row.mean"),
        sd: m("row.sd"),
        median: m("row.median"),
        lower: m("form.intervalsLowerEnd"),
        upper: m("form.intervalsUpperEnd"),
        width: m("form.intervalsWidth"),
      },
      commit: (choice) => form.set({ quantity: choice }),
    });
  },
};

const sizesControl: Control = {
  names: ["sizes"],
  render: (form) =>
    form.isLocked("sizes")
      ? nothing
      : textField(form, {
          id: "sizes",
          name: "sizes",
          label: m("form.sizesS"),
          value: form.text("sizes").replace(/^[\d,]+$/, (list) => list.replaceAll(",", ", ")),
          read: (text) => form.set({ sizes: readTypedCounts(text).join(",") }),
        }),
};

/** The event whose probability is studied: one about p, or one about the future count. */
const eventControl: Control = {
  names: [...hypothesisControl.names, ...futureRangeControl.names],
  render: (form) => (form.scenario.of === "predictive" ? futureRangeControl : hypothesisControl).render(form),
};

const playerControl: Control = {
  names: ["step"],
  render: (form) => html`<div class="run">
    ${playButtons(form, "step")}${button(m("form.startAgain"), () => form.set({ step: 0 }))}
    ${numberField(form, { id: "step", name: "step", label: m("form.drawsSoFar"), kind: "count", value: form.scenario.step ?? 1, commit: (step) => form.set({ step }) })}
  </div>`,
};

export const accuracyView: View = {
  prior: [priorControl],
  data: [dataControl()],
  questions: [
    choiceControl("of", m("form.drawFrom"), { posterior: m("form.thePosterior"), predictive: m("form.thePredictive") }),
    quantityControl,
    eventControl,
    sizesControl,
  ],
  run: againControl,
  runsIn: "ladder",
  more: [grouped(m("form.intervalsAndPrediction"), levelControl, intervalControl, scaleControl, futureControl)],
  inline: {
    margin: [numberControl("margin", { label: m("form.margin"), stops: logStops(0.001, 1) })],
    player: [playerControl],
  },
};
