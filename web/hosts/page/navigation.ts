import { html, nothing, type TemplateResult } from "lit";
import type { RawScenario } from "../../model/scenario/schema.ts";
import { type ViewName, viewCatalogue, viewNames, viewOf } from "../../model/scenario/views.ts";
import { sources } from "../../ui/presets/sources.ts";
import { rich, say, t } from "../../ui/widgets/language.ts";

/** The address of a view, with what the reader would take there. */
export type LinkTo = (view: ViewName) => string;

/** A button, since the address holds the scenario and so has no room for an anchor. */
function skipTo(label: string, selector: string): TemplateResult {
  const skip = () =>
    document.querySelector("proportion-lab")?.shadowRoot?.querySelector<HTMLElement>(selector)?.focus();
  return html`<button type="button" class="skip" @click=${skip}>${label}</button>`;
}

export const renderHeader = (rawScenario: RawScenario, linkTo: LinkTo): TemplateResult =>
  html`${skipTo(t("page.skipSettings"), ".controls")}${skipTo(t("page.skipResults"), ".panels h2")}<h1>Proportion Lab</h1>
    <nav aria-label=${t("page.views")}>
      ${viewNames.map(
        (view) =>
          html`<a href=${linkTo(view)} aria-current=${view === viewOf(rawScenario) ? "page" : nothing}>${say(viewCatalogue[view].title)}</a>`,
      )}
    </nav>`;

export function renderFooter(rawScenario: RawScenario, linkTo: LinkTo): TemplateResult {
  const place = viewNames.indexOf(viewOf(rawScenario));
  const [previous, next] = [viewNames[place - 1], viewNames[place + 1]];
  return html`<nav aria-label=${t("page.previousNextView")}>
      ${previous && html`<a rel="prev" href=${linkTo(previous)}>${t("page.back", { title: viewCatalogue[previous].title })}</a>`}
      ${next && html`<a rel="next" href=${linkTo(next)}>${t("page.next", { title: viewCatalogue[next].title })}</a>`}
    </nav>
    <p>
      ${rich("page.follows", { sources: sources() })}
    </p>`;
}
