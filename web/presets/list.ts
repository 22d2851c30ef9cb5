import { html, type TemplateResult } from "lit";
import { typedIn } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { dialogButton } from "../display/dialog.ts";
import type { Tool } from "../element/tools.ts";
import { counted } from "../report/words.ts";
import { partsOf } from "./index.ts";
import { presetLink } from "./link.ts";
import { searchPresets } from "./search.ts";

/** Only the standalone page has the list, and it holds one lab. */
let query = "";

function renderList(form: Form, close: () => void): TemplateResult {
  const found = searchPresets(query);
  const search = (event: Event) => {
    query = typedIn(event);
    form.host.requestUpdate();
  };
  const leave = ({ target }: Event) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    query = "";
    close();
    scrollTo(0, 0);
  };
  return html`<div class="field text">
      <label for="search">Search</label>
      <input id="search" autofocus autocomplete="off" placeholder="pizza, exercise 17, figure 7.11" .value=${query} @input=${search} />
      <span aria-live="polite">${counted(found.length, "example")}</span>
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
      From chapter 7 of <cite>Probability and Bayesian Modeling</cite> by Jim Albert and Jingchen Hu, and topic 16 of
      Jim Albert’s <cite>A Bayesian Primer</cite>.
    </p>`;
}

export const presetsTool: Tool = (form, { isStandalone }) =>
  isStandalone &&
  !form.scenario.ask &&
  dialogButton("Examples", "Examples and exercises", (close) => renderList(form, close));
