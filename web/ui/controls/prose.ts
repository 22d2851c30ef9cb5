// Sentences with their bold words, and with terms that open their meaning just below.
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Term, Text } from "../../../messages/text.ts";
import { m } from "../../../messages/text.ts";
import type { Piece } from "../../../messages/translator.ts";
import { t } from "../widgets/language.ts";
import type { Form } from "./form.ts";

function toggleTerm(form: Form, place: string, term: string): void {
  if (form.notes.get("term") === `${term} ${place}`) form.notes.delete("term");
  else form.notes.set("term", `${term} ${place}`);
  form.host.requestUpdate();
}

/** `place` tells this text from all others in the lab. */
export function marked(form: Form, text: Text, place: string): unknown[] {
  const draw = (piece: Piece): unknown => {
    if (typeof piece === "string") return piece;
    const inside = piece.pieces.map(draw);
    if (piece.tag === "strong") return html`<strong>${inside}</strong>`;
    const term = piece.tag.replace("dfn-", "");
    const toggle = () => toggleTerm(form, place, term);
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle();
    };
    // A real button could not break across lines as the words around it do.
    return html`<span class="term" role="button" tabindex="0" title=${t("page.whatItMeans")} aria-expanded=${form.notes.get("term") === `${term} ${place}`} @click=${toggle} @keydown=${press}>${inside}</span>`;
  };
  return form.translator.pieces(text).map(draw);
}

/** The meaning of the term that is open at this place, if one is. */
export function definitionAt(form: Form, place: string): unknown {
  const [term, openAt] = form.notes.get("term")?.split(" ") ?? [];
  return openAt === place
    ? html`<p class="definition" role="note">${marked(form, m(`glossary.${term as Term}`), "")}</p>`
    : nothing;
}

export const paragraph = (
  form: Form,
  text: Text,
  place: string,
  className = "",
  after: unknown = nothing,
): TemplateResult => html`<p class=${className}>${marked(form, text, place)}${after}</p>${definitionAt(form, place)}`;
