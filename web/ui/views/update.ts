import { cumsum } from "d3-array";
import { html, nothing } from "lit";
import type { Text } from "../../../messages/text.ts";
import { m } from "../../../messages/text.ts";
import { totalOf } from "../../model/input/batches.ts";
import { countStops } from "../../model/input/stops.ts";
import { statedPriors } from "../../model/scenario/groups.ts";
import { batchesControl } from "../controls/batches.ts";
import { numberField } from "../controls/fields.ts";
import type { Control } from "../controls/form.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorsControl } from "../controls/priors.ts";
import { choiceControl, levelControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";
import { button } from "../widgets/button.ts";
import { say } from "../widgets/language.ts";

const stepControl: Control = {
  names: ["step"],
  render(form) {
    const { trials } = totalOf(form.scenario.data);
    const seen = Math.min(form.scenario.step ?? trials, trials);
    // At the end no step is kept, so that data added later is seen too.
    const commit = (step: number) => form.set({ step: step === trials ? "" : step });
    const value = form.problem(["step"]) ? form.text("step") : seen;
    const stops = countStops(trials);
    const ends = [0, ...cumsum(form.scenario.data, (batch) => batch.trials)];
    const stepper = (label: Text, back: [Text, number], next: [Text, number]) =>
      html`<div class="field stepper"><span class="lead" aria-hidden="true">${say(label)}</span>
    ${button(m("form.back"), () => commit(back[1]), back[0])}${button(m("form.next"), () => commit(next[1]), next[0])}</div>`;
    return [
      numberField(form, { id: "step", name: "step", label: m("form.seenSoFar"), kind: "count", value, stops, commit }),
      stepper(
        m("form.oneByOne"),
        [m("form.backOneObservation"), Math.max(0, seen - 1)],
        [m("form.nextObservation"), Math.min(trials, seen + 1)],
      ),
      stepper(
        m("form.byBatch"),
        [m("form.backOneBatch"), ends.findLast((end) => end < seen) ?? 0],
        [m("form.nextBatch"), ends.find((end) => end > seen) ?? trials],
      ),
    ];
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
  prior: [priorsControl("prior"), groupingControl],
  data: [batchesControl],
  questions: [stepControl, levelControl],
  more: [hypothesisControl],
  runsIn: "update",
};
