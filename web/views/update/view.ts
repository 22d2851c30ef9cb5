import { html, nothing } from "lit";
import { batchesControl, totalOf } from "../../controls/batches.ts";
import { button, group, numberField } from "../../controls/fields.ts";
import type { Control } from "../../controls/form.ts";
import { hypothesisControl } from "../../controls/hypothesis.ts";
import { priorsControl } from "../../controls/priors.ts";
import { choiceControl, levelControl, simulationControl } from "../../controls/settings.ts";
import { countStops } from "../../controls/stops.ts";
import { statedPriors } from "../../scenario/groups.ts";
import type { View } from "../view.ts";

const stepControl: Control = {
  names: ["step"],
  render(form) {
    const trials = totalOf(form.scenario.data, "trials");
    const seen = Math.min(form.scenario.step ?? trials, trials);
    // At the end no step is kept, so that data added later is seen too.
    const commit = (step: number) => form.set({ step: step === trials ? "" : step });
    const value = form.problem(["step"]) ? form.text("step") : seen;
    const stops = countStops(trials);
    return group(
      "Step through the data",
      numberField(form, { id: "step", name: "step", label: "Seen so far", kind: "count", value, stops, commit }),
      html`<div class="buttons">
        ${button("None", () => commit(0), "See none of the data")}
        ${button("Back", () => commit(Math.max(0, seen - 1)), "Back one observation")}
        ${button("Next", () => commit(Math.min(trials, seen + 1)), "Next observation")}
        ${button("All", () => commit(trials), "See all of the data")}
      </div>`,
    );
  },
};

const groupingChoice = choiceControl("group-by", "Figures", {
  stage: "One for each stage",
  prior: "One for each prior",
});

const groupingControl: Control = {
  ...groupingChoice,
  render: (form) => (statedPriors((name) => !!form.text(name), 1).length > 1 ? groupingChoice.render(form) : nothing),
};

export const updateView: View = {
  controls: [stepControl, batchesControl, groupingControl, priorsControl("Prior"), simulationControl],
  more: [levelControl, hypothesisControl()],
};
