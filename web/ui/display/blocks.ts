import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Action, Figure } from "../../model/report/figure.ts";
import type { Block } from "../../model/report/report.ts";
import type { Name } from "../../model/scenario/schema.ts";
import { chartOf } from "../controls/dragger.ts";
import type { Form } from "../controls/form.ts";
import { paragraph } from "../controls/prose.ts";
import { renderControls } from "../controls/render.ts";
import type { View } from "../controls/view.ts";
import { button } from "../widgets/button.ts";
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
  return isLocked ? nothing : button(form.translator.say(label), () => form.set(changes));
}

function renderFigure(figure: Figure, { form }: Setting, isNamed: boolean): TemplateResult {
  const guess = guessOn(form, figure);
  const title = form.translator.say(figure.title);
  // On the screen, an action's button names its figure.
  const content = () => html`
    ${isNamed ? html`<figcaption class=${figure.action ? "printed" : ""}>${title}</figcaption>` : nothing}
    <div class="chart ${guess ? "guessing" : ""}" ${chartOf(form, withGuess(form, figure), guess)}></div>
    ${figure.action ? renderAction(form, figure.action) : nothing}`;
  return html`<figure class=${figure.size ?? ""} aria-label=${title}>${whenSeen(content)}</figure>`;
}

interface Placing {
  /** Of a table of results, only its lines. */
  isBrief?: boolean;
  /** A figure that shares its panel with another needs a caption. */
  isOneOfTwo?: boolean;
}

function contentOf(block: Block, setting: Setting, { isBrief, isOneOfTwo = false }: Placing): unknown {
  const { form, view, digits } = setting;
  const { translator } = form;
  // Each input draws the lab again before its report comes, and the old report's cells need not be written twice.
  const once = (draw: () => unknown) => whenSeen(() => guard([block, digits, isBrief, form.notes.get("term")], draw));
  switch (block.type) {
    case "figure":
      return renderFigure(block, setting, isOneOfTwo && block.size !== "square");
    case "gallery":
      return html`<div class="figures ${block.signs ? "equation" : ""}" role="group" aria-label=${translator.say(block.title)}>
        ${block.figures.map((figure, index) => [renderFigure(figure, setting, true), block.signs?.[index] ? html`<span class="sign">${block.signs[index]}</span>` : nothing])}
      </div>`;
    case "results": {
      const draw = () => renderResults(block, form, digits, isBrief);
      // Guesses change while the report stays the same.
      return form.guesses.size > 0 || block.rows.some((row) => row.hidden) ? draw() : once(draw);
    }
    case "table":
      return once(() => pagedTable(block, digits, translator));
    case "note":
      return paragraph(
        form,
        block.text,
        block.id,
        "",
        html` ${block.actions?.map((action) => renderAction(form, action))}`,
      );
    case "derivation":
      return html`<p class="table-title">${translator.say(block.title)}</p>${workArea(block.title, renderDerivation(block, translator))}`;
    case "control":
      return renderControls(form, view.inline?.[block.id] ?? []);
  }
}

export const renderBlocks = (
  blocks: Block[],
  setting: Setting,
  placingOf: (block: Block) => Placing = () => ({}),
): unknown =>
  repeat(
    blocks,
    ({ id }) => id,
    (block) => {
      const placing = placingOf(block);
      const size = block.type === "figure" ? (block.size ?? (placing.isOneOfTwo ? "paired" : "")) : "";
      return html`<div class="block is-${block.type} ${size}" data-block=${block.id}>${contentOf(block, setting, placing)}</div>`;
    },
  );
