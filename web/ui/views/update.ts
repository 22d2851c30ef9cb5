import { html, nothing } from "lit";
import { m } from "../../../messages/text.ts";
import { countStops } from "../../model/input/stops.ts";
import { statedPriors } from "../../model/scenario/groups.ts";
import { batchesControl, totalOf } from "../controls/batches.ts";
import { group, numberField } from "../controls/fields.ts";
import type { Control } from "../controls/form.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorsControl } from "../controls/priors.ts";
import { choiceControl, levelControl, simulationControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";
import { button } from "../widgets/button.ts";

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
      m("form.stepThroughData"),
      numberField(form, { id: "step", name: "step", label: m("form.seenSoFar"), kind: "count", value, stops, commit }),
      html`<div class="buttons">
        ${button(m("form.none"), () => commit(0), m("form.seeNoneData"))}
        ${button(m("form.back"), () => commit(Math.max(0, seen - 1)), m("form.backOneObservation"))}
        ${button(m("form.next"), () => commit(Math.min(trials, seen + 1)), m("form.nextObservation"))}
        ${button(m("form.all"), () => commit(trials), m("form.seeAllData"))}
      </div>`,
    );
  },
};

const groupingChoice = choiceControl("group-by", m("form.figures"), {
  stage: m("form.byStage"),
  prior: m("form.byPrior"),
});

const groupingControl: Control = {
  ...groupingChoice,
  render: (form) => (statedPriors((name) => !!form.text(name), 1).length > 1 ? groupingChoice.render(form) : nothing),
};

export const updateView: View = {
  controls: [stepControl, batchesControl, groupingControl, priorsControl("prior"), simulationControl],
  more: [levelControl, hypothesisControl()],
};
