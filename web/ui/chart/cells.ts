import { nothing } from "lit";
import type { Mark } from "../../model/report/figure.ts";
import type { Frame } from "./frame.ts";
import { textWidth } from "./frame.ts";
import { pixel } from "./geometry.ts";
import { filled, stroked } from "./paths.ts";
import { drawText } from "./text.ts";

/** Cells of one shade share a path. */
const shades = 16;
/** Ink can still be read on the deepest shade. */
const maxOpacity = 0.62;

/** A heat map, with its picked column in a frame. */
export function drawCells(
  frame: Frame,
  { rows, texts = [], pickedColumn, role }: Mark<string> & { kind: "cells" },
): unknown {
  const { x, y, palette, font, stroke, top, bottom } = frame;
  const [width, height] = [x(1) - x(0), y(0) - y(1)];
  const gap = Math.min(width, height) > 8 ? 1 : 0;
  const peak = Math.max(...rows.map((row) => Math.max(...Array.from(row))));
  const paths = Array<string>(shades + 1).fill("");
  rows.forEach((row, down) => {
    for (const [across, value] of Array.from(row).entries()) {
      const shade = Math.round((shades * value) / peak);
      if (shade > 0 || gap)
        paths[shade] +=
          `M${pixel(x(across - 0.5))},${pixel(y(down + 0.5))}h${pixel(width - gap)}v${pixel(height - gap)}h${-pixel(width - gap)}z`;
    }
  });
  const fits = height > 1.3 * font && texts.flat().every((text) => textWidth(text, font) < width);
  const outline =
    pickedColumn === undefined
      ? ""
      : `M${pixel(x(pickedColumn - 0.5))},${top}h${pixel(width)}V${pixel(bottom)}h${-pixel(width)}z`;
  return [
    paths.map((path, shade) => filled(path, palette[role], 0.03 + ((maxOpacity - 0.03) * shade) / shades)),
    fits
      ? texts.flatMap((row, down) =>
          row.map((text, across) => drawText(frame, text, x(across), y(down), { colour: palette.ink })),
        )
      : nothing,
    stroked(outline, palette.event, stroke),
  ];
}
