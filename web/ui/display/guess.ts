import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { m } from "../../../messages/text.ts";
import type { Figure } from "../../model/report/figure.ts";
import { subjectOf } from "../../model/scenario/views.ts";
import type { Form } from "../controls/form.ts";
import { t } from "../widgets/language.ts";
import { typedIn } from "../widgets/typed-in.ts";

/** A row means the same in all the views of one subject, but a figure may not. */
const rowKey = ({ scenario }: Form, id: string) => `${subjectOf(scenario.view)} row ${id}`;
const keyOf = ({ scenario }: Form, figure: string) => `${scenario.view} figure ${figure}`;

/** Stands in a hidden row's cell. Paper shows it as a blank to fill in. */
export const guessField = (form: Form, id: string, label: string): TemplateResult =>
  html`<input class="guess" aria-label=${t("guess.field", { label })} placeholder="?" maxlength="20" autocomplete="off"
    .value=${live(form.guesses.get(rowKey(form, id)) ?? "")} @input=${(event: Event) => form.guesses.set(rowKey(form, id), typedIn(event))} />`;

export function guessBeside(form: Form, id: string): unknown {
  const guess = form.guesses.get(rowKey(form, id))?.trim();
  return guess ? html`<div class="guessed">${t("guess.beside", { guess })}</div>` : nothing;
}

/** What a click on a figure does: while its results are hidden, it marks a guess. */
export function guessOn(form: Form, { id, hidden, size, x }: Figure): ((at: number) => void) | undefined {
  if (!hidden || size || x.names || x.bare) return undefined;
  return (at) => {
    // A pointer is good to about a hundredth of the axis.
    const places = x.whole ? 0 : 2 - Math.ceil(Math.log10(x.log ? at : x.domain[1] - x.domain[0]));
    form.guesses.set(keyOf(form, id), at.toFixed(Math.max(0, Math.min(15, places))));
    form.host.requestUpdate();
  };
}

export function withGuess(form: Form, figure: Figure): Figure {
  const guess = Number(form.guesses.get(keyOf(form, figure.id)));
  if (Number.isNaN(guess)) return figure;
  const x = Math.max(figure.x.domain[0], Math.min(figure.x.domain[1], guess));
  const label = m("guess.mark", { guess, isInside: x === guess });
  return {
    ...figure,
    description: m("guess.description", { description: figure.description, label }),
    marks: [...figure.marks, { kind: "rule", role: "data", x, label }],
  };
}
