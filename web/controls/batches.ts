import { html, nothing } from "lit";
import type { Data } from "../../wasm/api/lab.ts";
import { readBatch, writeBatches } from "../scenario/batches.ts";
import { dataFields } from "./data.ts";
import { button, group, textField } from "./fields.ts";
import type { Control, Form } from "./form.ts";

/** More batches than this are edited as text. */
const mostFields = 12;

export const totalOf = (batches: Data[], key: keyof Data): number =>
  batches.reduce((sum, batch) => sum + batch[key], 0);

function batchLine(form: Form, batches: Data[], index: number, commit: (batches: Data[]) => void): unknown {
  const batch = batches[index] as Data;
  const label = `Batch ${index + 1}`;
  // The first batch changes places with the second, and any other with the one before it.
  const other = index === 0 ? 1 : index - 1;
  const swap = () => commit(batches.with(other, batch).with(index, batches[other] as Data));
  const read = (text: string) => commit(batches.with(index, readBatch(text)));
  return html`<div class="batch">
    ${textField(form, { id: `batch${index + 1}`, name: "data", label, value: writeBatches([batch]), read })}
    ${button(index === 0 ? "↓" : "↑", swap, `Move batch ${index + 1} ${index === 0 ? "later" : "earlier"}`)}
    ${button("×", () => commit(batches.toSpliced(index, 1)), `Remove batch ${index + 1}`)}
  </div>`;
}

/** The data in batches that can be added, reordered and pooled. */
export const batchesControl: Control = {
  names: ["data"],
  render(form) {
    const batches = form.scenario.data;
    const commit = (changed: Data[]) => form.set({ data: writeBatches(changed), order: "" });
    const pooled = { successes: totalOf(batches, "successes"), trials: totalOf(batches, "trials") };
    const hasLines = batches.length > 1 && batches.length <= mostFields && !form.isTyping("data");
    // Unreadable text stands for no data in the scenario, and a button would write over it.
    const buttons = html`<div class="buttons">
      ${button("Add a batch", () => commit([...batches, { successes: 0, trials: 0 }]))}
      ${batches.length > 1 ? button("Pool the batches", () => form.set({ data: writeBatches([pooled]) })) : nothing}
    </div>`;
    return group(
      "Data",
      hasLines ? batches.map((_, index) => batchLine(form, batches, index, commit)) : dataFields(form, "data"),
      form.problem(["data"]) ? nothing : buttons,
    );
  },
};
