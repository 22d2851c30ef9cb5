import { html, nothing } from "lit";
import { futureRangeNames } from "../scenario/groups.ts";
import type { Name } from "../scenario/schema.ts";
import { button, group, type NumberField, nameChoice, nameField, nameText } from "./fields.ts";
import type { Control } from "./form.ts";
import { evenStops, logStops } from "./stops.ts";

// Controls for one name each, which views share.

export const numberControl = (name: Name, field: Omit<NumberField, "id" | "value" | "commit">): Control => ({
  names: [name],
  render: (form) => nameField(form, name, field),
});

export const choiceControl = (name: Name, label: string, options: Record<string, string>): Control => ({
  names: [name],
  render: (form) => nameChoice(form, name, label, options),
});

export const textControl = (name: Name, label: string, placeholder?: string): Control => ({
  names: [name],
  render: (form) => nameText(form, name, label, placeholder),
});

/** Several controls under one heading. */
export const grouped = (title: string, ...controls: Control[]): Control => ({
  names: controls.flatMap(({ names }) => names),
  render: (form) => group(title, ...controls.map((control) => control.render(form))),
});

const drawsControl = numberControl("draws", { label: "Draws S", kind: "count", stops: logStops(10, 10_000, true) });

export const seedControl: Control = {
  names: ["seed"],
  render(form) {
    if (form.isLocked("seed")) return nothing;
    const again = button("Simulate again", () => form.set({ seed: (form.scenario.seed + 1) >>> 0 }));
    return html`<div class="again">${again}${nameField(form, "seed", { label: "Seed", kind: "count" })}</div>`;
  },
};

export const simulationControl = grouped("Simulation", drawsControl, seedControl);

export const levelControl = numberControl("level", { label: "Level", stops: evenStops(0.5, 0.99, 0.01) });

export const intervalControl = choiceControl("interval", "Interval", {
  "equal-tailed": "Equal-tailed",
  highest: "Highest density",
  "lower-tail": "Lower, from 0",
  "upper-tail": "Upper, to 1",
});

export const scaleControl = choiceControl("scale", "Scale", { p: "Proportion", odds: "Odds", "log-odds": "Log-odds" });

export const futureControl = numberControl("future", {
  label: "Future size",
  kind: "count",
  stops: logStops(1, 1000, true),
});

export const futureRangeControl: Control = {
  names: futureRangeNames,
  render: (form) =>
    group(
      "Range of future successes",
      futureRangeNames.map((name, index) =>
        nameField(form, name, {
          label: index === 0 ? "At least" : "At most",
          kind: "count",
          placeholder: index === 0 && !form.text("future-at-most") ? "half" : "any",
          clear: () => form.set({ [name]: "" }),
        }),
      ),
    ),
};

export const quantileControl = textControl("quantile", "Quantiles", "such as 0.25 0.75");

/** Every view has these, one disclosure away. */
export const wordingControl = grouped(
  "Wording",
  textControl("label", "Proportion of", "students who prefer Friday"),
  numberControl("digits", { label: "Decimal places", kind: "count" }),
);
