import { html, nothing, type TemplateResult } from "lit";
import { hiddenIn } from "../classroom/conceal.ts";
import { button } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { problemNames } from "../scenario/groups.ts";
import { catalogue } from "../views/catalogue.ts";
import { findPreset, partsOf } from "./index.ts";
import { presetLink } from "./link.ts";

function captionOf(form: Form, opened?: string): unknown {
  const { scenario, spelling } = form.host;
  const preset = findPreset(opened);
  if (!preset || preset.id === catalogue[scenario.view].example) return nothing;
  // The caption stays when the numbers change, or the page would jump under a slider.
  const isChanged = problemNames.some((name) => (spelling[name] ?? "") !== (preset.scenario[name] ?? ""));
  const { title, source, note, slip, whole } = preset;
  const parts = partsOf(whole ?? preset).map(
    (part) => html`${presetLink(form, part, `(${part.id.slice(part.whole?.id.length)})`)} `,
  );
  return html`<p>${isChanged ? "Changed from: " : ""}<b>${title}</b> · ${source} ${parts}</p>
    <p>${whole?.note} ${note} <i>${hiddenIn(scenario) ? "" : slip}</i></p>`;
}

/** What the preset that was opened is, and a way out of a `show` that it left behind. */
export function renderCaption(form: Form, opened?: string): TemplateResult {
  const { show, ask } = form.scenario;
  const canShowAll = show && !ask && !form.isLocked("show");
  return html`<div class="caption presets">
    <div aria-live="polite">${captionOf(form, opened)}</div>
    ${canShowAll ? button("Show all", () => form.set({ show: "" })) : nothing}
  </div>`;
}
