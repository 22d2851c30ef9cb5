import { html, nothing, type TemplateResult } from "lit";
import type { Form } from "../controls/form.ts";
import type { Preset } from "./index.ts";

/** These belong to the room, not to the problem. */
const carried = ["lecture", "hide", "theme", "home"] as const;

/** A real link, so that Back and a new tab work. */
export function presetLink({ host: { spelling } }: Form, { id }: Preset, text: string): TemplateResult {
  const fragment = new URLSearchParams({ preset: id });
  for (const name of carried) if (spelling[name]) fragment.set(name, spelling[name]);
  return html`<a href="#${fragment}" aria-current=${id === spelling.preset || nothing}>${text}</a>`;
}
