import { html, nothing, type TemplateResult } from "lit";
import type { Spelling } from "../scenario/schema.ts";
import { catalogue, type ViewName, viewNames } from "../views/catalogue.ts";

/** The address of a view, with what the reader would take there. */
export type LinkTo = (view: ViewName) => string;

export const viewOf = (spelling: Spelling): ViewName => viewNames.find((view) => view === spelling.view) ?? "simulate";

/** A button, since the address holds the scenario and so has no room for an anchor. */
function skipTo(words: string, selector: string): TemplateResult {
  const skip = () =>
    document.querySelector("proportion-lab")?.shadowRoot?.querySelector<HTMLElement>(selector)?.focus();
  return html`<button type="button" class="skip" @click=${skip}>Skip to the ${words}</button>`;
}

export const renderHeader = (spelling: Spelling, linkTo: LinkTo): TemplateResult =>
  html`${skipTo("settings", ".controls")}${skipTo("results", ".panels h2")}<h1>Proportion Lab</h1>
    <nav aria-label="Views">
      ${viewNames.map(
        (view) =>
          html`<a href=${linkTo(view)} aria-current=${view === viewOf(spelling) ? "page" : nothing}>${catalogue[view].title}</a>`,
      )}
    </nav>`;

export function renderFooter(spelling: Spelling, linkTo: LinkTo): TemplateResult {
  const place = viewNames.indexOf(viewOf(spelling));
  const [previous, next] = [viewNames[place - 1], viewNames[place + 1]];
  return html`<nav aria-label="Previous and next view">
      ${previous && html`<a rel="prev" href=${linkTo(previous)}>Back: ${catalogue[previous].title}</a>`}
      ${next && html`<a rel="next" href=${linkTo(next)}>Next: ${catalogue[next].title}</a>`}
    </nav>
    <p>
      Follows chapter 7 of <cite>Probability and Bayesian Modeling</cite> by Jim Albert and Jingchen Hu, and topic 16 of
      Jim Albert’s <cite>A Bayesian Primer</cite>. Everything is worked out on this device.
    </p>`;
}
