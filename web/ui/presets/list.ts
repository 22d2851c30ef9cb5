import { html, type TemplateResult } from "lit";
import { m } from "../../../messages/text.ts";
import { partsOf } from "../../model/scenario/presets.ts";
import type { Form } from "../controls/form.ts";
import type { Tool } from "../controls/tool.ts";
import { rich, t } from "../widgets/language.ts";
import { typedIn } from "../widgets/typed-in.ts";
import { presetLink } from "./link.ts";
import { searchPresets } from "./search.ts";
import { sources } from "./sources.ts";

function renderList(form: Form, close: () => void): TemplateResult {
  const query = form.notes.get("search") ?? "";
  const found = searchPresets(query);
  const search = (event: Event) => {
    form.notes.set("search", typedIn(event));
    form.host.requestUpdate();
  };
  const leave = ({ target }: Event) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    form.notes.delete("search");
    close();
    scrollTo(0, 0);
  };
  return html`<div class="field text">
      <label for="search">${t("presets.search")}</label>
      <input id="search" autofocus autocomplete="off" placeholder=${t("presets.searchExample")} .value=${query} @input=${search} />
      <span aria-live="polite">${t("presets.found", { count: found.length })}</span>
    </div>
    <ul class="presets" @click=${leave}>
      ${found.map(
        (preset) => html`<li>
          <b>${presetLink(form, preset, preset.title)}</b> · <span>${preset.source}</span>
          <p>${preset.note} ${partsOf(preset).map((part) => html`${presetLink(form, part, part.note)} `)}</p>
        </li>`,
      )}
    </ul>
    <p>
      ${rich("presets.from", { sources: sources() })}
    </p>`;
}

export const presetsTool: Tool = {
  id: "examples",
  label: m("presets.examples"),
  title: m("presets.examplesAndExercises"),
  isOffered: ({ ask }, isStandalone) => isStandalone && !ask,
  content: (form, _, close) => renderList(form, close),
};
