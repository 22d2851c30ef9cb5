import { html, nothing } from "lit";
import { nameNames, priorNames, statedPriors } from "../scenario/groups.ts";
import type { Name } from "../scenario/schema.ts";
import { button, group, nameText, numberField } from "./fields.ts";
import type { Control, Form } from "./form.ts";
import { priorFields } from "./prior.ts";
import { weightStops } from "./stops.ts";

interface Entry {
  prior: string;
  name: string;
  weight: number;
}

/** Rewrites the whole list, so that removing one closes the gap. */
function commit(form: Form, entries: Entry[]): void {
  const spelt = (names: readonly Name[], key: "prior" | "name") =>
    Object.fromEntries(names.map((name, index) => [name, entries[index]?.[key]]));
  const weights = entries.some(({ weight }) => weight !== 1) ? entries.map(({ weight }) => weight).join(",") : "";
  form.set({ ...spelt(priorNames, "prior"), ...spelt(nameNames, "name"), weights });
}

function render(form: Form, noun: "Prior" | "Model"): unknown {
  const least = noun === "Model" ? 2 : 1;
  const stated = statedPriors((name) => !!form.text(name), least);
  const entries = stated.map(([name, place], index) => ({
    prior: form.text(name) || "uniform",
    name: form.text(nameNames[place] ?? "name"),
    weight: form.scenario.weights?.[index] ?? 1,
  }));
  const canRearrange = !priorNames.some((name) => form.isLocked(name));
  const added = { prior: noun === "Model" ? "point(0.5)" : "uniform", name: "", weight: 1 };
  const add =
    canRearrange && entries.length < priorNames.length
      ? html`<div class="buttons">${button(`Add a ${noun.toLowerCase()}`, () => commit(form, [...entries, added]))}</div>`
      : nothing;
  if (entries.length === 1) return form.isLocked("prior") ? nothing : group(noun, priorFields(form, "prior"), add);

  const groups = stated.map(([name, place], index) => {
    const title = `${noun} ${place + 1}`;
    const remove = button("Remove", () => commit(form, entries.toSpliced(index, 1)), `Remove ${title.toLowerCase()}`);
    const weights = entries.map(({ weight }) => weight);
    const fields = [
      !form.isLocked(name) && [nameText(form, nameNames[place] ?? "name", "Name", title), priorFields(form, name)],
      noun === "Model" &&
        !form.isLocked("weights") &&
        numberField(form, {
          id: `weight${place + 1}`,
          name: "weights",
          label: "Prior weight",
          value: weights[index],
          stops: weightStops,
          commit: (weight) => form.set({ weights: weights.with(index, weight).join(",") }),
        }),
      canRearrange && entries.length > least && html`<div class="buttons">${remove}</div>`,
    ].filter(Boolean);
    return fields.length > 0 ? group(title, ...fields) : nothing;
  });
  return html`<div class="control-grid">${groups}${add}</div>`;
}

/** Up to six named priors. As models they are at least two, and have weights. */
export const priorsControl = (noun: "Prior" | "Model"): Control => ({
  names: [...priorNames, ...nameNames, ...(noun === "Model" ? (["weights"] as const) : [])],
  render: (form) => render(form, noun),
});
