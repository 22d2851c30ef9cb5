import { html, nothing, type TemplateResult } from "lit";
import type { Preset } from "../../model/scenario/presets.ts";
import type { Form } from "../controls/form.ts";

/** These belong to the room, not to the problem. */
const carried = ["lecture", "hide", "theme", "home"] as const;

/** A real link, so that Back and a new tab work. */
export function presetLink({ host: { rawScenario } }: Form, { id }: Preset, text: string): TemplateResult {
  const fragment = new URLSearchParams({ preset: id });
  for (const name of carried) if (rawScenario[name]) fragment.set(name, rawScenario[name]);
  return html`<a href="#${fragment}" aria-current=${id === rawScenario.preset || nothing}>${text}</a>`;
}
