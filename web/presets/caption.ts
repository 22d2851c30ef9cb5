import { html, nothing, type TemplateResult } from "lit";
import { button } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { listed } from "../report/words.ts";
import { withoutExample } from "../scenario/example.ts";
import { workedExampleOf } from "../scenario/expand.ts";
import { hypothesisNames, priorNames, problemNames } from "../scenario/groups.ts";
import { hiddenIn } from "../scenario/hidden.ts";
import type { Name } from "../scenario/schema.ts";
import { views } from "../views/index.ts";
import { findPreset, type Preset, partsOf } from "./index.ts";
import { presetLink } from "./link.ts";

/** With its place in the book, its note and its parts, as the standalone page has room for. */
function inFull(form: Form, preset: Preset): TemplateResult {
  const { scenario, spelling } = form.host;
  const isChanged = problemNames.some((name) => (spelling[name] ?? "") !== (preset.scenario[name] ?? ""));
  const { title, source, note, slip, whole } = preset;
  const parts = partsOf(whole ?? preset).map(
    (part) => html`${presetLink(form, part, `(${part.id.slice(part.whole?.id.length)})`)} `,
  );
  return html`<p>${isChanged ? "Changed from" : "Example"}: <b>${title}</b> · ${source} ${parts}</p>
    <p>${whole?.note} ${note} <i>${hiddenIn(scenario) ? "" : slip}</i></p>`;
}

/** What the answers in this view still take from an example, after the reader has typed data of their own. */
function leftovers({ host: { scenario, borrowed } }: Form): string {
  const { controls, more = [] } = views[scenario.view];
  const inUse = [...controls, ...more].flatMap(({ names }) => names);
  const count = (names: readonly Name[]) => names.filter((name) => borrowed[name] && inUse.includes(name)).length;
  const parts = [
    count(priorNames) > 0 && (count(priorNames) > 1 ? "the priors" : "the prior"),
    count(hypothesisNames) > 0 && "the hypothesis",
    count(["data2"]) > 0 && "the second group’s data",
    scenario.view === "groups" && count(["data"]) > 0 && "the first group’s data",
  ].filter((part) => part !== false);
  return parts.length > 0 ? `The example still supplies ${listed(parts)}.` : "";
}

/** Says that an example is one, and offers the way out of it and of a `show` that it left behind. */
export function renderCaption(form: Form, isStandalone: boolean): unknown {
  const { spelling, borrowed } = form.host;
  const canLeave = !(["preset", "prior", "data", "alpha", "counts"] as const).some((name) => form.isLocked(name));
  // A chapter introduces the figure that its author has fixed.
  if (!isStandalone && !canLeave) return nothing;
  const preset = findPreset(spelling.preset);
  const isBrief = !isStandalone || preset?.id === workedExampleOf(spelling);
  const left = preset ? "" : leftovers(form);
  const words = preset && (isBrief ? html`<p>Example: <b>${preset.title}</b></p>` : inFull(form, preset));
  const canShowAll = isStandalone && form.scenario.show && !form.isLocked("show");
  return html`<div class="caption presets ${isBrief || left ? "brief" : ""}">
    <div aria-live="polite">${words ?? (left ? html`<p>${left}</p>` : nothing)}</div>
    ${canLeave && (preset || left) ? button("Start your own", () => form.set(withoutExample(spelling, borrowed))) : nothing}
    ${canShowAll ? button("Show all", () => form.set({ show: "" })) : nothing}
  </div>`;
}
