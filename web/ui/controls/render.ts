import { html, nothing } from "lit";
import type { Name } from "../../model/scenario/schema.ts";
import { say } from "../widgets/language.ts";
import type { Control, Form } from "./form.ts";

export const openControls = (form: Form, controls: Control[]): Control[] =>
  controls.filter(({ names }) => names.length === 0 || names.some((name) => !form.isLocked(name)));

export const problemsWith = (form: Form, names: readonly Name[]): unknown =>
  names.flatMap((name) => {
    const message = form.problem([name]);
    return message ? html`<p class="problem" id="${name}-problem">${say(message)}</p>` : [];
  });

/** Controls that are not locked, each followed by any problem with its names. */
export const renderControls = (form: Form, controls: Control[]): unknown =>
  openControls(form, controls).map(
    (control) =>
      html`<div class="control">${control.render(form) ?? nothing}${problemsWith(form, control.names)}</div>`,
  );
