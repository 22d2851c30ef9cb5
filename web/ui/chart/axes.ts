import { type SVGTemplateResult, svg } from "lit";
import type { Figure } from "../../model/report/figure.ts";
import { type Frame, textWidth } from "./frame.ts";
import { drawLines, drawText, lineHeight } from "./text.ts";

/** Light rules behind the marks. */
export function drawGrid({ ticks, y, left, right, palette }: Frame): SVGTemplateResult {
  const rules = ticks.y.map(({ at }) => `M${left},${Math.round(y(at)) + 0.5}H${right}`).join("");
  return svg`<path d=${rules} stroke=${palette.line} stroke-opacity="0.45" fill="none" />`;
}

export function drawAxes(figure: Figure<string>, frame: Frame): SVGTemplateResult {
  const { ticks, left, right, bottom, width, height, font, palette } = frame;
  const colour = palette.muted;
  const base = Math.round(bottom) + 0.5;
  const notches = ticks.x.map(({ at }) => `M${Math.round(frame.x(at)) + 0.5},${base}v${0.35 * font}`).join("");
  const onPage = (x: number, text: string) => {
    const half = Math.min(width, textWidth(text, font)) / 2;
    return Math.max(half, Math.min(width - half, x));
  };
  const texts = [
    ...ticks.x.map(({ at, lines }) =>
      drawLines(frame, lines, onPage(frame.x(at), lines[0] ?? ""), bottom + (0.6 + lines.length / 2) * font, {
        colour,
      }),
    ),
    ...ticks.y.map(({ at, lines }) =>
      drawLines(frame, lines, left - 0.45 * font, frame.y(at), { colour, anchor: "end" }),
    ),
    ...ticks.rightY.map(({ at, lines }) =>
      drawLines(frame, lines, right + 0.45 * font, frame.rightY(at), { colour, anchor: "start" }),
    ),
  ];
  const { xLabel } = frame;
  const start = figure.size === "square" ? Math.max(0, left - 3 * font) : 0;
  return svg`<path d=${figure.x.bare ? "" : `M${left},${base}H${right}${notches}`} stroke=${colour} fill="none" />
    ${texts}
    ${drawLines(frame, xLabel, onPage((left + right) / 2, xLabel[0] ?? ""), height - (0.1 + (lineHeight * xLabel.length) / 2) * font, { colour: palette.ink })}
    ${drawText(frame, figure.y.label, start, 0.7 * font, { colour, anchor: "start" })}
    ${drawText(frame, figure.rightY?.label ?? "", width, 0.7 * font, { colour, anchor: "end" })}`;
}
