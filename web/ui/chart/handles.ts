// The marks that can be dragged: where they are, and how they look.
import { nothing, svg } from "lit";
import type { Figure, Mark, Span } from "../../model/report/figure.ts";
import type { Grip } from "../../model/report/grip.ts";
import type { Frame } from "./frame.ts";
import { textWidth } from "./frame.ts";
import type { Place } from "./geometry.ts";
import { pixel } from "./geometry.ts";
import { dots, stroked } from "./paths.ts";
import { drawText } from "./text.ts";

export type Handle<T = string> = Mark<T> & { kind: "ring" | "pill" | "knob" };

export const isHandle = <T>(mark: Mark<T>): mark is Handle<T> =>
  mark.kind === "ring" || mark.kind === "pill" || mark.kind === "knob";

/** A handle that may not be dragged goes, but a pill still names its line. */
export function withGrips<T>(figure: Figure<T>, isFree: (grip: Grip) => boolean): Figure<T> {
  const marks = figure.marks.flatMap((mark): Mark<T>[] => {
    if (!isHandle(mark) || (mark.grip && isFree(mark.grip))) return [mark];
    return mark.kind === "pill" ? [{ ...mark, grip: undefined }] : [];
  });
  return { ...figure, marks };
}

/** A ring or a knob that is off the axis is nowhere. A ring on a spike waits at the top, and a pill at the side. */
export function placeOf({ x, y, top, font, lane }: Frame, handle: Handle): Place {
  const at = Math.max(x.domain[0], Math.min(x.domain[1], handle.x));
  if (handle.kind === "pill") return [pixel(x(at)), top + 0.9 * font];
  return [
    at === handle.x ? pixel(x(at)) : Number.NaN,
    pixel(handle.kind === "knob" ? lane(0) : Math.max(top, y(handle.y))),
  ];
}

const pillText = ({ label = "", grip }: Handle) => (grip ? `‹ ${label} ›` : label);

/** From its left end to its right. */
export function pillSpan(frame: Frame, pill: Handle & { kind: "pill" }): Span {
  const width = 0.92 * textWidth(pillText(pill), frame.font) + 1.6 * frame.font;
  const start = placeOf(frame, pill)[0] - width * { start: 0, middle: 0.5, end: 1 }[pill.anchor ?? "middle"];
  const inView = Math.max(0, Math.min(frame.width - width, start));
  return [inView, inView + width];
}

/** How far a pointer is from a handle, in pixels. A pill can also be held by its line, but less readily. */
export function distanceTo(frame: Frame, handle: Handle, [x, y]: Place): number {
  const [across, down] = placeOf(frame, handle);
  if (handle.kind !== "pill") return Math.hypot(across - x, down - y);
  const [start, end] = pillSpan(frame, handle);
  const fromLine = y < frame.bottom ? 14 + Math.abs(across - x) : Infinity;
  return Math.min(fromLine, Math.hypot(Math.max(0, start - x, x - end), down - y));
}

export function drawHandle(frame: Frame, handle: Handle): unknown {
  const { palette, stroke, font } = frame;
  const [place, colour] = [placeOf(frame, handle), palette[handle.role]];
  if (handle.kind !== "pill") {
    const size = (handle.kind === "knob" ? 5.5 : handle.small ? 3 : 7) * stroke;
    const ring = [stroked(dots([place]), colour, size), stroked(dots([place]), palette.paper, 0.62 * size)];
    return svg`<g data-grip=${handle.grip?.moves ?? nothing}>${ring}</g>`;
  }
  const [[start, end], y, height] = [pillSpan(frame, handle), place[1], 1.7 * font];
  return svg`<g data-grip=${handle.grip?.moves ?? nothing}>
    ${stroked(`M${pixel(start + height / 2)},${pixel(y)}H${pixel(end - height / 2)}`, colour, height)}
    <g font-weight="600">${drawText(frame, pillText(handle), (start + end) / 2, y, { colour: palette.paper })}</g>
  </g>`;
}
