import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { m } from "../../../messages/text.ts";
import type { Action, Figure } from "../../model/report/figure.ts";
import type { Block, Panel } from "../../model/report/report.ts";
import type { Name } from "../../model/scenario/schema.ts";
import { chart } from "../chart/chart.ts";
import { figureTable } from "../chart/figure-table.ts";
import type { Form } from "../controls/form.ts";
import { renderControls } from "../controls/render.ts";
import type { View } from "../controls/view.ts";
import { figureExports } from "../export/figure.ts";
import { button } from "../widgets/button.ts";
import { disclosure } from "../widgets/disclosure.ts";
import { say } from "../widgets/language.ts";
import { whenSeen } from "../widgets/when-seen.ts";
import { guessOn, withGuess } from "./guess.ts";
import { renderResults } from "./results.ts";
import { pagedTable } from "./table.ts";
import { renderDerivation, workArea } from "./work.ts";

/** What drawing a report needs beside the report. */
export interface Setting {
  form: Form;
  view: View;
  digits: number;
}

function renderAction(form: Form, { label, changes }: Action): unknown {
  const isLocked = Object.keys(changes).some((name) => form.isLocked(name as Name));
  return isLocked ? nothing : button(label, () => form.set(changes));
}

function renderFigure(figure: Figure, { form, view, digits }: Setting, isInGallery = false): TemplateResult {
  const handles = figure.marks.find((mark) => mark.kind === "handles");
  const guess = guessOn(form, figure);
  // On the screen, an action's button names its figure.
  const hasCaption = isInGallery || figure.size === "small";
  const content = () => html`
    ${hasCaption ? html`<figcaption class=${figure.action ? "printed" : ""}>${say(figure.title)}</figcaption>` : nothing}
    <div class="chart ${handles ? `drags-${handles.direction}` : ""} ${guess ? "guessing" : ""}"
      ${chart(withGuess(form, figure), (drag) => view.drag?.(form, drag), guess)}></div>
    ${figure.action ? renderAction(form, figure.action) : nothing}
    ${disclosure(m("results.numbersAndFiles"), () => [figureExports(figure), pagedTable(figureTable(figure), digits, false)], "numbers")}`;
  return html`<figure class=${figure.size ?? ""} aria-label=${say(figure.title)}>${whenSeen(content)}</figure>`;
}

function contentOf(block: Block, setting: Setting): unknown {
  const { form, view, digits } = setting;
  // Each input draws the lab again before its report comes, and the old report's cells need not be written twice.
  const once = (draw: () => unknown) => whenSeen(() => guard([block, digits], draw));
  switch (block.type) {
    case "figure":
      return renderFigure(block, setting);
    case "gallery":
      return html`<div class="figures" role="group" aria-label=${say(block.title)}>
        ${block.figures.map((figure) => renderFigure(figure, setting, true))}
      </div>`;
    case "results":
      // Guesses change while the report stays the same.
      return form.guesses.size > 0 || block.rows.some((row) => row.hidden)
        ? renderResults(block, form, digits)
        : once(() => renderResults(block, form, digits));
    case "table":
      return block.folded
        ? disclosure(block.title, () => pagedTable(block, digits, false))
        : once(() => pagedTable(block, digits));
    case "note":
      return html`<p>${say(block.text)} ${block.actions?.map((action) => renderAction(form, action))}</p>`;
    case "derivation":
      return disclosure(block.title, () => workArea(block.title, renderDerivation(block)));
    case "control":
      return renderControls(form, view.inline?.[block.id] ?? []);
  }
}

const sizeOf = (block: Block) =>
  block.type === "figure" ? block.size : block.type === "table" && block.folded && "folded";

export const renderPanel = (panel: Panel, setting: Setting): TemplateResult =>
  html`<section class="panel ${panel.half ? "half" : ""}" data-panel=${panel.id}>
    ${panel.question ? html`<h2 tabindex="-1">${say(panel.question)}</h2>` : nothing}
    ${panel.answer ? html`<p class="answer">${say(panel.answer)}</p>` : nothing}
    ${panel.failure ? html`<p class="problem failure" role="alert">${say(panel.failure)}</p>` : nothing}
    ${repeat(
      panel.blocks,
      ({ id }) => id,
      (block) => html`<div class="block is-${block.type} ${sizeOf(block) || ""}" data-block=${block.id}>
        ${contentOf(block, setting)}
      </div>`,
    )}
  </section>`;
