import { html, nothing } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import { Unreadable } from "../../model/input/problem.ts";
import { logStops } from "../../model/input/stops.ts";
import { listsOf } from "../../model/scenario/categories.ts";
import { choiceField, isLongName, nameText, numberField, textField } from "../controls/fields.ts";
import type { Control, Form } from "../controls/form.ts";
import { paragraph } from "../controls/prose.ts";
import { button } from "../widgets/button.ts";

const stops = { counts: [0, ...logStops(1, 10_000, true)], alpha: logStops(0.1, 200) };
const maxCategories = 20;

// A space after each comma keeps 0,5 from being read as one number.
const written = (values: number[]) => values.join(values.length === 2 && values[0] === 0 ? ", " : ",");

/** A category's name, in a field of its own. */
function nameOfCategory(form: Form, names: string[], index: number): unknown {
  const typed = names.map((_, place) => form.scenario.categories?.[place] ?? "");
  return textField(form, {
    id: `categories-${index + 1}`,
    label: m("form.category", { number: index + 1 }),
    lead: html``,
    isName: true,
    value: typed[index] ?? "",
    placeholder: names[index],
    read(text) {
      if (text.includes(",")) throw new Unreadable("unreadable.comma");
      form.set({ categories: typed.with(index, text).join(",") });
    },
  });
}

/** A field for each category. A list that cannot be read or does not fit the categories is shown as it was written. */
function listFields(form: Form, name: "counts" | "alpha", noun: Text): unknown {
  const { names, [name]: values } = listsOf(form.scenario);
  const isRead = !form.text(name) || form.scenario[name];
  if (!isRead || values.length !== names.length || values.length < 2 || form.isTyping(name)) {
    const uniform = name === "alpha" && button(m("form.useUniformPrior"), () => form.set({ alpha: "1" }));
    return [nameText(form, name, m("form.asAList")), uniform ? html`<div class="buttons">${uniform}</div>` : nothing];
  }
  const canRename = name === "counts" && !form.isLocked("categories") && !form.problem(["categories"]);
  return names.map((category, index) =>
    numberField(form, {
      id: `${name}-${index + 1}`,
      name,
      label: m("words.valueFor", { value: noun, name: category }),
      lead: canRename
        ? nameOfCategory(form, names, index)
        : html`<span class="lead ${isLongName(category) ? "long" : ""}" aria-hidden="true">${category}</span>`,
      kind: name === "counts" ? "count" : "decimal",
      value: values[index],
      stops: stops[name],
      commit: (value) => form.set({ [name]: written(values.with(index, value)) }),
    }),
  );
}

function sizeButtons(form: Form): unknown {
  const { names, counts, alpha } = listsOf(form.scenario);
  if (form.isLocked("alpha") || form.isLocked("categories") || form.problem(["alpha", "counts"])) return nothing;
  const resize = (size: number) => {
    const sized = (values: number[], added: number) => written([...values, added].slice(0, size));
    form.set({
      counts: sized(counts, 0),
      alpha: form.scenario.alpha?.length === 1 ? form.text("alpha") : sized(alpha, 1),
      categories: form.scenario.categories?.slice(0, size).join(","),
      shares: "",
      ...(form.scenario.pair.some((number) => number > size) && { pair: "" }),
    });
  };
  return html`<div class="buttons">
    ${names.length < maxCategories ? button(m("form.addACategory"), () => resize(names.length + 1)) : nothing}
    ${names.length > 2 ? button(m("form.removeTheLast"), () => resize(names.length - 1)) : nothing}
  </div>`;
}

export const countsControl: Control = {
  names: ["counts", "categories"],
  render(form) {
    const { names } = listsOf(form.scenario);
    const list =
      form.problem(["categories"]) || form.isTyping("categories")
        ? nameText(form, "categories", m("form.names"))
        : undefined;
    if (form.isLocked("counts")) return list ?? names.map((_, index) => nameOfCategory(form, names, index));
    return [listFields(form, "counts", m("form.count")), list, sizeButtons(form)];
  },
};

export const alphaControl: Control = {
  names: ["alpha"],
  render: (form) => [
    paragraph(form, m("form.dirichletPrior"), "alpha", "aside"),
    listFields(form, "alpha", m("name.alpha")),
  ],
};

export const pairControl: Control = {
  names: ["pair"],
  render(form) {
    if (form.isLocked("pair")) return nothing;
    const { pair } = form.scenario;
    const { names } = listsOf(form.scenario);
    const options = Object.fromEntries(names.map((name, index) => [String(index + 1), name]));
    return [m("form.compare"), m("form.with")].map((label, place) =>
      choiceField({
        id: `pair-${place + 1}`,
        label,
        value: String(pair[place]),
        options,
        commit(choice) {
          // Choosing the other menu's category swaps the two.
          const chosen = Number(choice);
          const others = [pair[1 - place], pair[place], 1, 2];
          const other = others.find((number = 0) => number !== chosen && names[number - 1]);
          form.set({ pair: (place === 0 ? [chosen, other] : [other, chosen]).join(",") });
        },
      }),
    );
  },
};
