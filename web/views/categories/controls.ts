import { html, nothing } from "lit";
import { button, choiceField, group, nameText, numberField, textField } from "../../controls/fields.ts";
import type { Control, Form } from "../../controls/form.ts";
import { logStops } from "../../controls/stops.ts";
import { Unreadable } from "../../scenario/problem.ts";
import { listsOf } from "./lists.ts";

const stops = { counts: [0, ...logStops(1, 10_000, true)], alpha: logStops(0.1, 200) };
const mostCategories = 20;

// A space after each comma keeps 0,5 from being read as one number.
const written = (values: number[]) => values.join(values.length === 2 && values[0] === 0 ? ", " : ",");

/** A field for each category. A list that cannot be read or does not fit the categories is shown as it was spelt. */
function listFields(form: Form, name: "counts" | "alpha", noun: string): unknown {
  const { names, [name]: values } = listsOf(form.scenario);
  const isRead = !form.text(name) || form.scenario[name];
  if (!isRead || values.length !== names.length || values.length < 2 || form.isTyping(name)) {
    const uniform = name === "alpha" && button("Use a uniform prior", () => form.set({ alpha: "1" }));
    return [nameText(form, name, "As a list"), uniform ? html`<div class="buttons">${uniform}</div>` : nothing];
  }
  return names.map((category, index) =>
    numberField(form, {
      id: `${name}-${index + 1}`,
      name,
      label: `${noun} for ${category}`,
      lead: html`<span class="lead" aria-hidden="true">${category}</span>`,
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
    ${names.length < mostCategories ? button("Add a category", () => resize(names.length + 1)) : nothing}
    ${names.length > 2 ? button("Remove the last", () => resize(names.length - 1)) : nothing}
  </div>`;
}

export const countsControl: Control = {
  names: ["counts"],
  render: (form) => group("Counts", listFields(form, "counts", "Count"), sizeButtons(form)),
};

export const alphaControl: Control = {
  names: ["alpha"],
  render: (form) => group("Dirichlet prior", listFields(form, "alpha", "Prior α")),
};

export const namesControl: Control = {
  names: ["categories"],
  render(form) {
    const { names } = listsOf(form.scenario);
    if (form.problem(["categories"])) return group("Names", nameText(form, "categories", "As a list"));
    const typed = names.map((_, index) => form.scenario.categories?.[index] ?? "");
    const fields = names.map((name, index) =>
      textField(form, {
        id: `categories-${index + 1}`,
        label: `Category ${index + 1}`,
        value: typed[index] ?? "",
        placeholder: name,
        read(text) {
          if (text.includes(",")) throw new Unreadable("has a comma, which parts one name from the next");
          form.set({ categories: typed.with(index, text).join(",") });
        },
      }),
    );
    return group("Names", fields);
  },
};

export const pairControl: Control = {
  names: ["pair"],
  render(form) {
    if (form.isLocked("pair")) return nothing;
    const { pair } = form.scenario;
    const { names } = listsOf(form.scenario);
    const options = Object.fromEntries(names.map((name, index) => [String(index + 1), name]));
    return ["Compare", "With"].map((label, place) =>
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
