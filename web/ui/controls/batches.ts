import { html, nothing } from "lit";
import { m } from "../../../messages/text.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import { readBatch, totalOf, writeBatches } from "../../model/input/batches.ts";
import { ordersOf } from "../../model/input/observations.ts";
import { button } from "../widgets/button.ts";
import { dataFields, sampleDots } from "./data.ts";
import { textField } from "./fields.ts";
import type { Control, Form } from "./form.ts";

/** More batches than this are edited as text. */
const maxFields = 12;

function batchLine(form: Form, batches: Data[], index: number, commit: (batches: Data[]) => void): unknown {
  const batch = batches[index] as Data;
  const label = m("words.batchNumber", { number: index + 1 });
  // The first batch changes places with the second, and any other with the one before it.
  const other = index === 0 ? 1 : index - 1;
  const swap = () => commit(batches.with(other, batch).with(index, batches[other] as Data));
  const read = (text: string) => commit(batches.with(index, readBatch(text)));
  return html`<div class="batch">
    ${textField(form, { id: `batch${index + 1}`, name: "data", label, value: writeBatches([batch]), read })}
    ${button(index === 0 ? "↓" : "↑", swap, m("form.moveBatch", { number: index + 1, isFirst: index === 0 }))}
    ${button("×", () => commit(batches.toSpliced(index, 1)), m("form.removeBatch", { number: index + 1 }))}
  </div>`;
}

/** Adds one observation to the last batch, and to the order if that is known. */
function observe(form: Form, outcome: 0 | 1): void {
  const { data, order } = form.scenario;
  const { successes, trials } = data.at(-1) as Data;
  const orders = ordersOf(data, order);
  form.set({
    data: writeBatches(data.with(-1, { successes: successes + outcome, trials: trials + 1 })),
    order: orders.includes(undefined) ? "" : orders.join("") + outcome,
    step: "",
  });
}

/** The data in batches that can be added, reordered and pooled. */
export const batchesControl: Control = {
  names: ["data"],
  render(form) {
    const batches = form.scenario.data;
    const commit = (changed: Data[]) => form.set({ data: writeBatches(changed), order: "" });

    const hasLines = batches.length > 1 && batches.length <= maxFields && !form.isTyping("data");
    // Unreadable text stands for no data in the scenario, and a button would write over it.
    const buttons = html`<div class="buttons">
      ${button(m("form.addSuccess"), () => observe(form, 1))}${button(m("form.addFailure"), () => observe(form, 0))}
      ${button(m("form.addABatch"), () => commit([...batches, { successes: 0, trials: 0 }]))}
      ${batches.length > 1 ? button(m("form.poolTheBatches"), () => form.set({ data: writeBatches([totalOf(batches)]) })) : nothing}
    </div>`;
    return [
      sampleDots(form, "data", form.scenario.view === "update" ? form.scenario.step : undefined),
      hasLines ? batches.map((_, index) => batchLine(form, batches, index, commit)) : dataFields(form, "data"),
      form.problem(["data"]) ? nothing : buttons,
    ];
  },
};
