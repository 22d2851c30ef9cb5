import { nothing } from "lit";
import { dataControl } from "../../controls/data.ts";
import { choiceField, nameField } from "../../controls/fields.ts";
import type { Control } from "../../controls/form.ts";
import { hypothesisControl } from "../../controls/hypothesis.ts";
import { priorControl } from "../../controls/prior.ts";
import { choiceControl, futureControl, grouped, levelControl, simulationControl } from "../../controls/settings.ts";
import type { View } from "../view.ts";

const likelihoodControl = choiceControl("likelihood", "Likelihood", {
  probability: "Binomial probability",
  relative: "Largest is 1,000,000",
});

const casesControl: Control = {
  names: ["cases"],
  render: (form) => [
    choiceField({
      id: "box-kind",
      label: "Cells hold",
      value: form.text("cases") ? "cases" : "joint",
      options: { joint: "Joint probabilities", cases: "Counts of cases" },
      commit(kind) {
        if (form.text("cases")) form.notes.set("cases", form.text("cases"));
        form.set({ cases: kind === "cases" ? (form.notes.get("cases") ?? 1000) : "" });
      },
    }),
    form.text("cases") ? nameField(form, "cases", { label: "Cases", kind: "count" }) : nothing,
  ],
};

export const tableView: View = {
  controls: [
    priorControl(),
    dataControl(),
    hypothesisControl(),
    grouped("Tables", likelihoodControl, levelControl),
    simulationControl,
  ],
  inline: {
    "box-fields": [grouped("Bayes’ box", casesControl)],
    "future-box-fields": [grouped("Bayes’ box", casesControl, futureControl)],
  },
};
