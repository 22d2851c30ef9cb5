import { nothing } from "lit";
import { dataControl } from "../../controls/data.ts";
import { choiceField, textField } from "../../controls/fields.ts";
import type { Control } from "../../controls/form.ts";
import { hypothesisControl } from "../../controls/hypothesis.ts";
import { priorControl } from "../../controls/prior.ts";
import {
  choiceControl,
  futureControl,
  futureRangeControl,
  grouped,
  intervalControl,
  levelControl,
  numberControl,
  scaleControl,
  seedControl,
} from "../../controls/settings.ts";
import { logStops } from "../../controls/stops.ts";
import { hypothesisNames } from "../../scenario/groups.ts";
import { readTypedCounts } from "../../scenario/numbers.ts";
import type { View } from "../view.ts";
import { playerControl } from "./player.ts";

const quantityControl: Control = {
  names: ["quantity"],
  render(form) {
    if (form.isLocked("quantity")) return nothing;
    const { scenario } = form;
    const hasEvent = scenario.of === "predictive" || hypothesisNames.some((name) => scenario[name] !== undefined);
    const { quantity = "probability" } = scenario;
    return choiceField({
      id: "quantity",
      label: "Quantity",
      value: quantity === "probability" && !hasEvent ? "mean" : quantity,
      options: {
        ...(hasEvent && { probability: "Probability" }),
        mean: "Mean",
        sd: "Standard deviation",
        median: "Median",
        lower: "Interval’s lower end",
        upper: "Interval’s upper end",
        width: "Interval’s width",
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
          label: "Sizes S",
          value: form.text("sizes").replace(/^[\d,]+$/, (list) => list.replaceAll(",", ", ")),
          read: (text) => form.set({ sizes: readTypedCounts(text).join(",") }),
        }),
};

const hypothesis = hypothesisControl();

/** The event whose probability is studied: one about p, or one about the future count. */
const eventControl: Control = {
  names: [...hypothesis.names, ...futureRangeControl.names],
  render: (form) => (form.scenario.of === "predictive" ? futureRangeControl : hypothesis).render(form),
};

export const accuracyView: View = {
  controls: [
    grouped(
      "Simulation",
      choiceControl("of", "Draw from", { posterior: "The posterior", predictive: "The predictive" }),
      quantityControl,
      sizesControl,
      seedControl,
    ),
    priorControl(),
    dataControl(),
    eventControl,
  ],
  more: [grouped("Intervals and prediction", levelControl, intervalControl, scaleControl, futureControl)],
  inline: {
    margin: [numberControl("margin", { label: "Margin ±", stops: logStops(0.001, 1) })],
    player: [playerControl],
  },
};
