import { html } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import { proportionStops } from "../../model/input/stops.ts";
import { hypothesisNames } from "../../model/scenario/groups.ts";
import { group, menu, nameField } from "./fields.ts";
import type { Control, Form } from "./form.ts";

type Bound = (typeof hypothesisNames)[number];

const signs: Record<Bound, string> = { "at-least": "p ≥", above: "p >", "at-most": "p ≤", below: "p <" };

/** One end: a menu for strict, inclusive or none, and its number. */
function end(form: Form, side: "lower" | "upper", inclusive: Bound, strict: Bound): unknown {
  const stated = [strict, inclusive].find((name) => form.text(name));
  const lead = menu<Bound | "none">({
    id: `${side}-bound`,
    label: m("form.boundKind", { side }),
    value: stated ?? "none",
    options: { [inclusive]: signs[inclusive], [strict]: signs[strict], none: m("form.noBound", { side }) },
    commit(name) {
      const other = side === "lower" ? (form.scenario.below ?? form.scenario["at-most"]) : undefined;
      const isAlone = !hypothesisNames.some((each) => form.text(each));
      const start = isAlone ? 0.5 : other === undefined ? 1 : 0;
      // Arrow keys pass through "none" on their way, which must not cost the number.
      if (stated) form.notes.set(`${side} bound`, form.text(stated));
      const kept = name === "none" ? {} : { [name]: form.notes.get(`${side} bound`) ?? start };
      form.set({ [inclusive]: "", [strict]: "", ...kept });
    },
  });
  if (!stated) return html`<div class="field choice">${lead}</div>`;
  return nameField(form, stated, { label: m(`name.${side}Bound`), lead, stops: proportionStops });
}

export const hypothesisControl = (title: Text = m("form.hypothesis")): Control => ({
  names: hypothesisNames,
  render: (form) => group(title, end(form, "lower", "at-least", "above"), end(form, "upper", "at-most", "below")),
});
