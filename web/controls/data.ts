import { html } from "lit";
import type { Data } from "../../wasm/api/lab.ts";
import { outOf, readBatch, readBatches, writeBatches } from "../scenario/batches.ts";
import { Unreadable } from "../scenario/problem.ts";
import { group, nameText, numberField } from "./fields.ts";
import type { Control, Form } from "./form.ts";
import { countStops, logStops } from "./stops.ts";

export type DataName = "data" | "data2";

const trialStops = [0, ...logStops(1, 10_000, true)];

/** Successes, failures and trials, each editable. Each also takes "12 of 20". */
export function batchFields(
  form: Form,
  name: DataName,
  id: string,
  batch: Data,
  commit: (batch: Data) => void,
): unknown {
  const { successes, trials } = batch;
  const intercept = (text: string) => {
    if (outOf.test(text)) commit(readBatch(text));
    return outOf.test(text);
  };
  const common = { name, kind: "count", intercept } as const;
  return html`${numberField(form, {
    ...common,
    id: `${id}-successes`,
    label: "Successes",
    value: successes,
    stops: countStops(trials),
    commit: (typed) => commit({ successes: typed, trials }),
  })}${numberField(form, {
    ...common,
    id: `${id}-failures`,
    label: "Failures",
    value: trials >= successes ? trials - successes : undefined,
    commit: (failures) => commit({ successes, trials: successes + failures }),
  })}${numberField(form, {
    ...common,
    id: `${id}-trials`,
    label: "Trials",
    value: trials,
    stops: [successes, ...trialStops.filter((stop) => stop > successes)],
    commit: (typed) => commit({ successes, trials: typed }),
  })}`;
}

/** The fields of one sample, with no heading. Several batches, or data that cannot be read, are shown as text. */
export function dataFields(form: Form, name: DataName): unknown {
  try {
    const [batch, ...others] = readBatches(form.text(name));
    if (batch && others.length === 0 && !form.isTyping(name)) {
      return batchFields(form, name, name, batch, (changed) =>
        form.set({ [name]: writeBatches([changed]), order: "" }),
      );
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return nameText(form, name, "Successes/trials", "0/0");
}

export const dataControl = (name: DataName = "data", title = "Data"): Control => ({
  names: [name],
  render: (form) => group(title, dataFields(form, name)),
});
