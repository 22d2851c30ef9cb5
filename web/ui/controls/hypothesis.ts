import { html } from "lit";
import { m } from "../../../messages/text.ts";
import { proportionStops } from "../../model/input/stops.ts";
import { hypothesisNames } from "../../model/scenario/groups.ts";
import { menu, nameField } from "./fields.ts";
import type { Control, Form } from "./form.ts";

type Bound = (typeof hypothesisNames)[number];
type Side = "lower" | "upper";

const signs: Record<Bound, string> = { "at-least": "≥", above: ">", "at-most": "≤", below: "<" };
const sides: Record<Side, [inclusive: Bound, strict: Bound]> = {
  lower: ["at-least", "above"],
  upper: ["at-most", "below"],
};
const cleared = Object.fromEntries(hypothesisNames.map((name) => [name, ""]));

const optionsOf = (names: Bound[], isQuestion = true) =>
  Object.fromEntries(names.map((name) => [name, m("form.bound", { sign: signs[name], isQuestion })]));
const statedOn = (form: Form, side: Side) => sides[side].findLast((name) => form.text(name));

const boundField = (form: Form, side: Side, name: Bound, lead: unknown) =>
  nameField(form, name, { label: m(`name.${side}Bound`), lead, stops: proportionStops });

/** One end of a range, with a menu for whether the range includes it. */
function end(form: Form, side: Side, stated: Bound): unknown {
  const lead = menu<Bound>({
    id: `${side}-bound`,
    label: m("form.boundKind", { side }),
    value: stated,
    options: optionsOf(sides[side], false),
    translator: form.translator,
    commit: (name) => form.set({ [stated]: "", [name]: form.text(stated) }),
  });
  return boundField(form, side, stated, lead);
}

function render(form: Form): unknown {
  const [lower, upper] = [statedOn(form, "lower"), statedOn(form, "upper")];
  const kind = menu<Bound | "between" | "none">({
    id: "hypothesis",
    label: m("form.hypothesis"),
    value: lower && upper ? "between" : (lower ?? upper ?? "none"),
    options: {
      none: m("form.noHypothesis"),
      ...optionsOf([...sides.lower, ...sides.upper]),
      between: m("form.between"),
    },
    translator: form.translator,
    commit(choice) {
      // Arrow keys pass through other kinds on their way, which must not cost the numbers.
      const first = lower ?? upper;
      if (first) form.notes.set("bound", form.text(first));
      if (lower && upper) form.notes.set("upper bound", form.text(upper));
      const bound = form.notes.get("bound") ?? 0.5;
      const end = form.notes.get("upper bound");
      const range = { "at-least": bound, "at-most": Number(end) >= Number(bound) ? end : 1 };
      form.set({ ...cleared, ...(choice === "between" ? range : choice !== "none" && { [choice]: bound }) });
    },
  });
  const alone = html`<div class="field choice">${kind}</div>`;
  if (lower && upper) return [alone, end(form, "lower", lower), end(form, "upper", upper)];
  return lower ? boundField(form, "lower", lower, kind) : upper ? boundField(form, "upper", upper, kind) : alone;
}

export const hypothesisControl: Control = { names: hypothesisNames, render };
