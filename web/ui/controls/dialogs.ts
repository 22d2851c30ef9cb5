import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Text } from "../../../messages/text.ts";
import { modal } from "../widgets/dialog.ts";
import { say } from "../widgets/language.ts";
import type { Form } from "./form.ts";

export const dialogButton = (form: Form, id: string, label: Text): TemplateResult =>
  html`<button type="button" aria-haspopup="dialog" @click=${() => form.showDialog(id)}>${say(label)}</button>`;

/** The dialog with this id, while it is the form's open one. */
export const dialogOf = (form: Form, id: string, title: Text, content: (close: () => void) => unknown): unknown =>
  form.dialog?.id === id ? keyed(form.dialog, modal(title, content, form.dialog.forget)) : nothing;
