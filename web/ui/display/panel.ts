// A panel opens with its question, its answer, its picture and a few lines. The rest is one click away.

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { m } from "../../../messages/text.ts";
import type { Figure } from "../../model/report/figure.ts";
import type { Block, Panel } from "../../model/report/report.ts";
import { figuresIn } from "../../model/report/report.ts";
import { figureTable } from "../chart/figure-table.ts";
import { choiceField } from "../controls/fields.ts";
import type { Control } from "../controls/form.ts";
import { paragraph } from "../controls/prose.ts";
import { runControl } from "../controls/run.ts";
import { figureExports } from "../export/figure.ts";
import { disclosure } from "../widgets/disclosure.ts";
import { t } from "../widgets/language.ts";
import type { Setting } from "./blocks.ts";
import { renderBlocks } from "./blocks.ts";
import { pagedTable } from "./table.ts";

/** The files and the numbers of one figure at a time. */
function figureFiles(panel: Panel, figures: Figure[], { form, digits }: Setting): unknown {
  const { translator } = form;
  const key = `figure of ${panel.id}`;
  const figure = figures.find(({ id }) => id === form.notes.get(key)) ?? figures[0];
  if (!figure) return nothing;
  const commit = (id: string) => {
    form.notes.set(key, id);
    form.host.requestUpdate();
  };
  const options = Object.fromEntries(figures.map(({ id, title }) => [id, title]));
  return html`<div class="files">
    ${figures.length > 1 ? choiceField({ id: `${panel.id}-figures`, label: m("results.figure"), value: figure.id, options, translator, commit }) : nothing}
    ${figureExports(figure, translator)}
    ${disclosure(t("results.figureNumbers"), () => pagedTable(figureTable(figure), digits, translator, false), { className: "numbers" })}
  </div>`;
}

function body(panel: Panel, setting: Setting, foot: unknown): TemplateResult {
  const { form } = setting;
  const isNamed = ({ id }: Block | Panel) => !!form.scenario.show?.includes(id);
  const isBrief = (block: Block) => block.type === "results" && !!block.lines && !isNamed(block);
  const open = panel.blocks.filter((block) => !block.folded || isNamed(block) || isNamed(panel));
  const folded = panel.blocks.filter((block) => !open.includes(block) || isBrief(block));
  const figures = figuresIn(panel.blocks);
  const isOneOfTwo = open.filter(({ type }) => type === "figure").length > 1;
  const summary = folded.some(({ type }) => type === "results") ? t("results.all") : t("results.numbersAndFiles");
  const rest = () =>
    html`<div class="blocks">${renderBlocks(folded, setting)}${figureFiles(panel, figures, setting)}</div>`;
  return html`${panel.answer ? paragraph(form, panel.answer, panel.id, "answer") : nothing}
    ${panel.failure ? html`<p class="problem failure" role="alert">${form.translator.say(panel.failure)}</p>` : nothing}
    ${renderBlocks(open, setting, (block) => ({ isBrief: isBrief(block), isOneOfTwo }))}
    ${folded.length + figures.length > 0 ? disclosure(summary, rest, { className: "rest" }) : nothing}${foot}`;
}

/** The view's inline controls that stand in this panel. */
export const controlsIn = ({ blocks }: Panel, { inline }: Setting["view"]): Control[] =>
  blocks.flatMap(({ type, id }) => (type === "control" && inline?.[id]) || []);

/** `foot` stands at its end. */
export function renderPanel(panel: Panel, setting: Setting, foot: unknown = nothing): TemplateResult {
  const { form, view } = setting;
  const heading = panel.question ? html`<h2 tabindex="-1">${form.translator.say(panel.question)}</h2>` : nothing;
  if (!panel.folded || panel.failure || !panel.question || form.scenario.show?.includes(panel.id)) {
    return html`<section class="panel ${panel.half ? "half" : ""}" data-panel=${panel.id}>${heading}${body(panel, setting, foot)}</section>`;
  }
  const controls = controlsIn(panel, view);
  const names = [...controls.flatMap((control) => control.names), ...(foot === nothing ? [] : runControl.names)];
  const isWanted = form.isCorrecting(names);
  const content = () => html`<div class="panel">${body(panel, setting, foot)}</div>`;
  return html`<section class="folded" data-panel=${panel.id}>${disclosure(heading, content, { isWanted })}</section>`;
}
