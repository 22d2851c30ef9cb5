import { nothing } from "lit";
import type { Mark } from "../../model/report/figure.ts";
import type { Frame } from "./frame.ts";
import { pixel, spanOf } from "./geometry.ts";
import { each, filled, opacities, stroked } from "./paths.ts";
import { drawText } from "./text.ts";

/** Intervals under the axis: a line with ends for the exact one, a bar for the simulated one. */
export function drawLanes(frame: Frame, marks: Mark<string>[]): unknown {
  const { palette, stroke, font } = frame;
  const lanes = marks.filter((mark) => mark.kind === "interval");
  const spans = lanes.map(({ pieces }) => pieces.map((piece) => spanOf(frame, piece)));
  const [first, last] = [Math.min(...spans.flat(2)), Math.max(...spans.flat(2))];
  const isRoomOnLeft = first > frame.width - last;
  const room = isRoomOnLeft ? first : frame.width - last;
  const isCramped = lanes.some(({ label = "" }) => 0.48 * font * label.length + 0.8 * font > room);

  return lanes.map(({ role, simulated, label = "" }, index) => {
    const [y, reach] = [pixel(frame.lane(index)), pixel(0.26 * font)];
    const path = (piece: (start: number, end: number) => string) => each(spans[index] ?? [], piece);
    const bar = path((start, end) => `M${start - 1},${y - reach}H${end + 1}v${2 * reach}H${start - 1}z`);
    const rule = path(
      (start, end) => `M${start},${y - reach}v${2 * reach}m0,${-reach}H${end}m0,${-reach}v${2 * reach}`,
    );
    const [middle, half] = [(first + last) / 2, 0.27 * font * label.length];
    const x = isRoomOnLeft ? first - 0.8 * font : last + 0.8 * font;
    return [
      simulated ? filled(bar, palette[role], opacities.solid) : stroked(rule, palette[role], 0.8 * stroke),
      isCramped
        ? filled(`M${middle - half},${y - 2 * reach}h${2 * half}v${4 * reach}h${-2 * half}z`, palette.paper, 1)
        : nothing,
      drawText(frame, label, isCramped ? middle : x, y, {
        colour: palette.muted,
        anchor: isCramped ? "middle" : isRoomOnLeft ? "end" : "start",
      }),
    ];
  });
}
