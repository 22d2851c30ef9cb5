import { html, type TemplateResult } from "lit";
import type { Figure } from "../../model/report/figure.ts";
import { drawAxes, drawGrid } from "./axes.ts";
import type { Frame } from "./frame.ts";
import { drawKeys, drawLabels } from "./labels.ts";
import { drawLanes, drawMark } from "./marks.ts";

/** A figure as SVG: a pure function of the figure and its frame. */
export const drawFigure = (figure: Figure<string>, frame: Frame): TemplateResult =>
  html`<svg viewBox="0 0 ${frame.width} ${frame.height}" font-size=${frame.font} role="img"
    aria-label="${figure.title}. ${figure.description}">
    ${drawGrid(frame)}
    ${figure.marks.map((mark) => mark.kind !== "interval" && drawMark(frame, mark)).filter(Boolean)}
    ${drawAxes(figure, frame)}${drawLanes(frame, figure.marks)}${drawKeys(figure, frame)}${drawLabels(figure, frame)}
  </svg>`;
