import { html } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import { outOf, readBatch, readBatches, writeBatches } from "../../model/input/batches.ts";
import { Unreadable } from "../../model/input/problem.ts";
import { countStops, logStops } from "../../model/input/stops.ts";
import { outcomeDots } from "../widgets/outcomes.ts";
import { nameText, numberField } from "./fields.ts";
import type { Control, Form } from "./form.ts";

export type DataName = "data" | "data2";

const trialStops = [0, ...logStops(1, 10_000, true)];

type Part = "successes" | "failures" | "trials";

/** The sample in which one part has this count and another is held as it was. */
function withPart({ successes, trials }: Data, part: Part, count: number, held: Part): Data {
  const parts = { successes, failures: Math.max(0, trials - successes), trials, [part]: count };
  const given = [part, held];
  if (!given.includes("failures")) return { successes: parts.successes, trials: parts.trials };
  if (given.includes("successes")) return { successes: parts.successes, trials: parts.successes + parts.failures };
  if (parts.failures <= parts.trials) return { successes: parts.trials - parts.failures, trials: parts.trials };
  throw new Unreadable("unreadable.failures", { isTrials: part === "trials", count: String(parts[held]), held });
}

/** Successes, failures and trials. The two that were typed last settle the third. Each also takes "12 of 20". */
function batchFields(form: Form, name: DataName, batch: Data, commit: (batch: Data) => void): unknown {
  const { successes, trials } = batch;
  const note = `${name}-typed`;
  const field = (part: Part, label: Text, value: number | undefined, stops?: number[]) => {
    const usual = part === "successes" ? "trials" : "successes";
    // Successes that are entered before any trials bring their own trials with them.
    const isFirst = part === "successes" && trials === 0;
    const startAfresh = (changed: Data) => {
      form.notes.delete(note);
      commit(changed);
    };
    return numberField(form, {
      id: `${name}-${part}`,
      name,
      label,
      kind: "count",
      value,
      stops,
      slide: (count) => startAfresh(withPart(batch, part, count, isFirst ? "failures" : usual)),
      commit(count) {
        const held = isFirst
          ? "failures"
          : (form.notes.get(note)?.split(" ") as Part[] | undefined)?.find((other) => other !== part);
        commit(withPart(batch, part, count, held ?? usual));
        form.notes.set(note, held ? `${part} ${held}` : part);
      },
      intercept(text) {
        if (outOf.test(text)) startAfresh(readBatch(text));
        return outOf.test(text);
      },
    });
  };
  return [
    field("successes", m("form.successes"), successes, countStops(trials || 20)),
    field("failures", m("form.failures"), trials >= successes ? trials - successes : undefined),
    field("trials", m("form.trials"), trials, [successes, ...trialStops.filter((stop) => stop > successes)]),
  ];
}

/** The fields of one sample, with no heading. Several batches, or data that cannot be read, are shown as text. */
export function dataFields(form: Form, name: DataName): unknown {
  try {
    const [batch, ...others] = readBatches(form.text(name));
    if (batch && others.length === 0 && !form.isTyping(name)) {
      return batchFields(form, name, batch, (changed) => form.set({ [name]: writeBatches([changed]), order: "" }));
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return nameText(form, name, m("form.successesTrials"), "0/0");
}

export const sampleDots = ({ scenario }: Form, name: DataName, seen?: number): unknown =>
  html`<div class="sample">${outcomeDots(scenario[name], name === "data" ? scenario.order : undefined, seen)}</div>`;

export const dataControl = (name: DataName = "data"): Control => ({
  names: [name],
  render: (form) => [sampleDots(form, name), dataFields(form, name)],
});
