import { html, nothing, type TemplateResult } from "lit";
import type { Figure } from "../../model/report/figure.ts";
import { drawAxes, drawGrid } from "./axes.ts";
import type { Frame } from "./frame.ts";
import { drawHandle, isHandle } from "./handles.ts";
import { drawKeys, drawLabels } from "./labels.ts";
import { drawLanes } from "./lanes.ts";
import { drawMark } from "./marks.ts";

/** A figure as SVG: a pure function of the figure and its frame. */
export const drawFigure = (figure: Figure<string>, frame: Frame): TemplateResult =>
  html`<svg viewBox="0 0 ${frame.width} ${frame.height}" font-size=${frame.font} role="img"
    aria-label="${figure.title}. ${figure.description}">
    ${figure.y.names ? nothing : drawGrid(frame)}
    ${figure.marks.map((mark) => mark.kind !== "interval" && !isHandle(mark) && drawMark(frame, mark)).filter(Boolean)}
    ${drawAxes(figure, frame)}${drawLanes(frame, figure.marks)}${drawKeys(figure, frame)}${drawLabels(figure, frame)}
    ${figure.marks.filter(isHandle).map((handle) => drawHandle(frame, handle))}
  </svg>`;
