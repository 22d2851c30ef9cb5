import { html, nothing, type TemplateResult } from "lit";
import { inView } from "../scenario/expand.ts";
import { writeFragment } from "../scenario/link.ts";
import type { Spelling } from "../scenario/schema.ts";
import { catalogue, type ViewName, viewNames } from "../views/catalogue.ts";

const linkTo = (spelling: Spelling, view: ViewName) => `#${writeFragment(inView(spelling, view))}`;

export const viewOf = (spelling: Spelling): ViewName => viewNames.find((view) => view === spelling.view) ?? "simulate";

/** A button, since the address holds the scenario and so has no room for an anchor. */
function skipTo(words: string, selector: string): TemplateResult {
  const skip = () =>
    document.querySelector("proportion-lab")?.shadowRoot?.querySelector<HTMLElement>(selector)?.focus();
  return html`<button type="button" class="skip" @click=${skip}>Skip to the ${words}</button>`;
}

export const renderHeader = (spelling: Spelling): TemplateResult =>
  html`${skipTo("settings", ".controls")}${skipTo("results", ".panels h2")}<h1>Proportion Lab</h1>
    <nav aria-label="Views">
      ${viewNames.map(
        (view) =>
          html`<a href=${linkTo(spelling, view)} aria-current=${view === viewOf(spelling) ? "page" : nothing}>${catalogue[view].title}</a>`,
      )}
    </nav>`;

export function renderFooter(spelling: Spelling): TemplateResult {
  const place = viewNames.indexOf(viewOf(spelling));
  const [previous, next] = [viewNames[place - 1], viewNames[place + 1]];
  return html`<nav aria-label="Previous and next view">
      ${previous && html`<a rel="prev" href=${linkTo(spelling, previous)}>Back: ${catalogue[previous].title}</a>`}
      ${next && html`<a rel="next" href=${linkTo(spelling, next)}>Next: ${catalogue[next].title}</a>`}
    </nav>
    <p>
      Follows chapter 7 of <cite>Probability and Bayesian Modeling</cite> by Jim Albert and Jingchen Hu, and topic 16 of
      Jim Albert’s <cite>A Bayesian Primer</cite>. Everything is worked out on this device.
    </p>`;
}
