import { nothing } from "lit";
import { m } from "../../../messages/text.ts";
import { dataControl } from "../controls/data.ts";
import { choiceField, nameField } from "../controls/fields.ts";
import type { Control } from "../controls/form.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorControl } from "../controls/prior.ts";
import { choiceControl, futureControl, levelControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

const likelihoodControl = choiceControl("likelihood", m("label.likelihood"), {
  probability: m("form.binomialProbability"),
  relative: m("form.largest1000"),
});

const casesControl: Control = {
  names: ["cases"],
  render: (form) => [
    choiceField({
      id: "box-kind",
      label: m("form.cellsHold"),
      value: form.text("cases") ? "cases" : "joint",
      options: { joint: m("form.jointProbabilities"), cases: m("form.countsOfCases") },
      commit(kind) {
        if (form.text("cases")) form.notes.set("cases", form.text("cases"));
        form.set({ cases: kind === "cases" ? (form.notes.get("cases") ?? 1000) : "" });
      },
    }),
    form.text("cases") ? nameField(form, "cases", { label: m("form.cases"), kind: "count" }) : nothing,
  ],
};

export const tableView: View = {
  prior: [priorControl],
  data: [dataControl()],
  questions: [hypothesisControl, levelControl],
  more: [likelihoodControl],
  inline: { "box-fields": [casesControl], "future-box-fields": [casesControl, futureControl] },
  runsIn: "matches",
};
