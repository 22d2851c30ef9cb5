import { html, nothing } from "lit";
import { ask } from "../engine/client.ts";
import type { PriorName } from "../scenario/groups.ts";
import { readLines } from "../scenario/lines.ts";
import { type Pair, type Prior, readPrior, writePrior } from "../scenario/prior.ts";
import { Unreadable } from "../scenario/problem.ts";
import { button, group, menu, type NumberField, nameText, numberField, textField } from "./fields.ts";
import type { Control, Form } from "./form.ts";
import { evenStops, insideStops, logStops, proportionStops, weightStops } from "./stops.ts";

const formNames: Record<Prior["form"], string> = {
  beta: "Beta, by its shapes",
  mean: "Beta, by mean and size",
  mode: "Beta, by mode and size",
  moments: "Beta, by mean and sd",
  quantiles: "Beta, by two quantiles",
  discrete: "Discrete values",
  grid: "Even grid",
  point: "One value",
  mixture: "Mixture",
};

const shapeStops = logStops(0.1, 200);
const pairFields = {
  beta: [
    { label: "Successes a", stops: shapeStops },
    { label: "Failures b", stops: shapeStops },
  ],
  mean: [
    { label: "Mean", stops: insideStops },
    { label: "Sample size", stops: logStops(0.2, 1000) },
  ],
  mode: [
    { label: "Mode", stops: proportionStops },
    { label: "Sample size", stops: logStops(2.2, 1000) },
  ],
  moments: [
    { label: "Mean", stops: insideStops },
    { label: "Sd", stops: evenStops(0.005, 0.495, 0.005) },
  ],
};
const gridStops = [2, 3, 5, 6, 11, 21, 26, 41, 51, 101, 201, 501, 1001];
const uniform: Prior = { form: "beta", values: [1, 1] };

interface Editor {
  form: Form;
  name: PriorName;
  /** Starts the ids of its fields. */
  id: string;
  commit(prior: Prior): void;
}

function fieldsOf(editor: Editor, prior: Prior): unknown {
  const { form, name, id, commit } = editor;
  const number = (key: string, field: Omit<NumberField, "id">) =>
    numberField(form, { id: `${id}-${key}`, name, ...field });
  switch (prior.form) {
    case "point":
      return number("p", {
        label: "Value",
        value: prior.p,
        stops: proportionStops,
        commit: (p) => commit({ ...prior, p }),
      });
    case "grid":
      return [
        number("points", {
          label: "Points",
          kind: "count",
          value: prior.points,
          stops: gridStops,
          commit: (points) => commit({ ...prior, points }),
        }),
        prior.of &&
          html`<fieldset class="part"><legend>Weighted by</legend>
            ${edit({ ...editor, id: `${id}-of`, commit: (of) => commit({ ...prior, of }) }, prior.of)}
            <div class="buttons">${button("Use equal weights", () => commit({ ...prior, of: undefined }))}</div>
          </fieldset>`,
      ];
    case "discrete":
      return textField(form, {
        id: `${id}-values`,
        name,
        label: "A value and its weight on each line",
        lines: Math.min(7, prior.pairs.length + 1),
        value: prior.pairs.map((pair) => pair.join("  ")).join("\n"),
        read: (text) => commit({ ...prior, pairs: readLines(text) }),
      });
    case "quantiles":
      return prior.pairs.map((pair, which) =>
        ["probability", "value"].map((word, index) =>
          number(`${word}${which + 1}`, {
            label: `${which === 0 ? "1st" : "2nd"} ${word}`,
            value: pair[index],
            stops: insideStops,
            commit: (value) => commit({ ...prior, pairs: prior.pairs.with(which, pair.with(index, value) as Pair) }),
          }),
        ),
      );
    case "mixture":
      return partsOf(editor, prior.parts);
    default:
      return pairFields[prior.form].map((field, index) =>
        number(index === 0 ? "a" : "b", {
          ...field,
          value: prior.values[index],
          commit: (value) => commit({ ...prior, values: prior.values.with(index, value) as Pair }),
        }),
      );
  }
}

function partsOf(editor: Editor, parts: [Prior, number][]): unknown {
  const commit = (changed: [Prior, number][]) => editor.commit({ form: "mixture", parts: changed });
  const editors = parts.map(([part, weight], index) => {
    const id = `${editor.id}-part${index + 1}`;
    const remove = () => commit(parts.toSpliced(index, 1));
    return html`<fieldset class="part"><legend>Part ${index + 1}</legend>
      ${edit({ ...editor, id, commit: (changed) => commit(parts.with(index, [changed, weight])) }, part)}
      ${numberField(editor.form, {
        id: `${id}-weight`,
        label: "Weight",
        value: weight,
        stops: weightStops,
        commit: (changed) => commit(parts.with(index, [part, changed])),
      })}
      ${parts.length > 1 ? html`<div class="buttons">${button("Remove", remove, `Remove part ${index + 1}`)}</div>` : nothing}
    </fieldset>`;
  });
  return html`${editors}<div class="buttons">${button("Add a part", () => commit([...parts, [uniform, 1]]))}</div>`;
}

/** Arrow keys pass through other kinds on their way, so each is made from the prior as the reader last left it. */
async function restate({ form, name, id, commit }: Editor, prior: Prior, kind: Prior["form"]): Promise<void> {
  const [original, restated] = [`${id}-original`, `${id}-restated`];
  if (form.notes.get(restated) !== writePrior(prior)) form.notes.set(original, writePrior(prior));
  const from = readPrior(form.notes.get(original) ?? "");
  const next = await ask("restate", { prior: from, form: kind }).catch(() => undefined);
  if (!next) return;
  form.notes.set(restated, writePrior(next));
  const isBorrowed = form.host.borrowed[name];
  commit(next);
  // An example's prior in other words is still the example's.
  if (isBorrowed) form.host.borrowed = { ...form.host.borrowed, [name]: form.text(name) };
}

function edit(editor: Editor, prior: Prior): unknown {
  const { mixture, grid, ...simple } = formNames;
  const isInner = editor.id !== editor.name && prior.form !== "mixture";
  return html`<div class="field choice">
      ${menu({
        id: `${editor.id}-form`,
        label: "Kind of prior",
        value: prior.form,
        options: isInner ? { ...simple, grid } : formNames,
        commit: (kind) => restate(editor, prior, kind),
      })}
    </div>
    ${fieldsOf(editor, prior)}`;
}

/** Parts beyond this many are edited as text, since their fields would fill the page. */
const mostParts = 20;

/** The fields of one prior, with no heading. A prior that cannot be read is shown as it was spelt. */
export function priorFields(form: Form, name: PriorName): unknown {
  try {
    const prior = readPrior(form.text(name) || "uniform");
    if (!form.isTyping(name) && !(prior.form === "mixture" && prior.parts.length > mostParts)) {
      return edit({ form, name, id: name, commit: (changed) => form.set({ [name]: writePrior(changed) }) }, prior);
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return nameText(form, name, "As text", "uniform");
}

export const priorControl = (name: PriorName = "prior", title = "Prior"): Control => ({
  names: [name],
  render: (form) => group(title, priorFields(form, name)),
});
