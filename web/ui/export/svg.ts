import { html, render } from "lit";
import type { Figure } from "../../model/report/figure.ts";
import { drawFigure } from "../chart/draw.ts";
import { frameOf, paperCanvas, textWidth } from "../chart/frame.ts";
import { lightPalette } from "../chart/palette.ts";

const margin = 12;
const titleHeight = 24;

export interface Picture {
  svg: string;
  /** In CSS pixels, 96 to the inch. */
  width: number;
  height: number;
}

/** A figure on white paper under its title, the same whatever the screen's size and theme. */
export function figureSvg(figure: Figure<string>): Picture {
  const canvas = paperCanvas(figure, lightPalette);

  const [width, height] = [canvas.width + 2 * margin, canvas.height + titleHeight + 2 * margin];
  const titleFont = Math.min(canvas.font + 1, canvas.width / textWidth(figure.title, 1));
  const holder = document.createElement("div");
  render(
    html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img"
      font-family="Helvetica, Arial, sans-serif"><title>${figure.title}</title><desc>${figure.description}</desc>
      <rect width=${width} height=${height} fill="#fff" />
      <text x=${margin} y="24" font-size=${titleFont} font-weight="700" fill=${lightPalette.ink}>${figure.title}</text>
      ${drawFigure(figure, frameOf(figure, canvas))}</svg>`,
    holder,
  );
  const [sheet, plot] = holder.querySelectorAll("svg");
  const place = { x: margin, y: margin + titleHeight, width: canvas.width, height: canvas.height, overflow: "visible" };
  for (const [name, value] of Object.entries(place)) plot?.setAttribute(name, String(value));
  // Drops Lit's markers, what only the page's style sheet reads, and the characters in a label that XML forbids.
  const svg = new XMLSerializer()
    .serializeToString(sheet as Node)
    .replace(/<!-{2}.*?-->/g, "")
    .replace(/(?<=<g)( (class|style)="[^"]*")+/g, "")
    .replace(/[ \p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ");
  return { svg, width, height };
}
