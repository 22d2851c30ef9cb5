import { html, nothing } from "lit";
import { say } from "../widgets/language.ts";
import type { Control, Form } from "./form.ts";

export const openControls = (form: Form, controls: Control[]): Control[] =>
  controls.filter(({ names }) => names.length === 0 || names.some((name) => !form.isLocked(name)));

/** Controls that are not locked, each followed by any problem with its names. */
export const renderControls = (form: Form, controls: Control[]): unknown =>
  openControls(form, controls).map((control) => {
    const problems = control.names.flatMap((name) => {
      const message = form.problem([name]);
      return message ? html`<p class="problem" id="${name}-problem">${say(message)}</p>` : [];
    });
    return html`<div class="control">${control.render(form) ?? nothing}${problems}</div>`;
  });
