import { html, nothing } from "lit";
import { inside, m } from "../../../messages/text.ts";
import { weightStops } from "../../model/input/stops.ts";
import {
  minPriors,
  nameNames,
  type PriorKind,
  priorNames,
  sayNumbered,
  statedPriors,
} from "../../model/scenario/groups.ts";
import type { Name } from "../../model/scenario/schema.ts";
import { button } from "../widgets/button.ts";
import { group, nameText, numberField } from "./fields.ts";
import type { Control, Form } from "./form.ts";
import { picturedPrior, priorFields } from "./prior.ts";

interface Entry {
  prior: string;
  name: string;
  weight: number;
}

/** Rewrites the whole list, so that removing one closes the gap. */
function commit(form: Form, entries: Entry[]): void {
  const written = (names: readonly Name[], key: "prior" | "name") =>
    Object.fromEntries(names.map((name, index) => [name, entries[index]?.[key]]));
  const weights = entries.some(({ weight }) => weight !== 1) ? entries.map(({ weight }) => weight).join(",") : "";
  form.set({ ...written(priorNames, "prior"), ...written(nameNames, "name"), weights });
}

function render(form: Form, kind: PriorKind): unknown {
  const least = minPriors[kind];
  const stated = statedPriors((name) => !!form.text(name), least);
  const entries = stated.map(([name, place], index) => ({
    prior: form.text(name) || "uniform",
    name: form.text(nameNames[place] ?? "name"),
    weight: form.scenario.weights?.[index] ?? 1,
  }));
  const canRearrange = !priorNames.some((name) => form.isLocked(name));
  const added = { prior: kind === "model" ? "point(0.5)" : "uniform", name: "", weight: 1 };
  const add =
    canRearrange && entries.length < priorNames.length
      ? html`<div class="buttons">${button(m("form.addPrior", { kind }), () => commit(form, [...entries, added]))}</div>`
      : nothing;
  if (entries.length === 1) return form.isLocked("prior") ? nothing : [picturedPrior(form), add];

  const groups = stated.map(([name, place], index) => {
    const title = sayNumbered(kind, place + 1);
    const remove = button(
      m("form.remove"),
      () => commit(form, entries.toSpliced(index, 1)),
      m("form.removeNamed", { title: inside(title) }),
    );
    const weights = entries.map(({ weight }) => weight);
    const fields = [
      !form.isLocked(name) && [
        nameText(form, nameNames[place] ?? "name", m("form.name"), title),
        priorFields(form, name),
      ],
      kind === "model" &&
        !form.isLocked("weights") &&
        numberField(form, {
          id: `weight${place + 1}`,
          name: "weights",
          label: m("form.priorWeight"),
          value: weights[index],
          stops: weightStops,
          commit: (weight) => form.set({ weights: weights.with(index, weight).join(",") }),
        }),
      canRearrange && entries.length > least && html`<div class="buttons">${remove}</div>`,
    ].filter(Boolean);
    return fields.length > 0 ? group(title, ...fields) : nothing;
  });
  return [groups, add];
}

/** Up to six named priors. As models they are at least two, and have weights. */
export const priorsControl = (kind: PriorKind): Control => ({
  names: [...priorNames, ...nameNames, ...(kind === "model" ? (["weights"] as const) : [])],
  render: (form) => render(form, kind),
});
