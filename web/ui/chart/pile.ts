import { bisectCenter, rollup } from "d3-array";
import { svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { holds } from "../../../wasm/api/quantity.ts";
import type { Mark } from "../../model/report/figure.ts";
import type { Frame } from "./frame.ts";
import type { Place } from "./geometry.ts";
import { minGap, pixel } from "./geometry.ts";
import { dots, opacities, stroked } from "./paths.ts";

// A dot plot (Wilkinson 1999) whose dots have the area of one draw, so that a pile has the shape of a histogram.

type Pile = Mark<string> & { kind: "pile" };

/** Dots keep their size and their places until there are this many, so that a pile grows up to the exact shape. */
const fullSize = 100;

interface Stacking {
  /** The middle of the column that a value joins, in pixels. */
  columnOf(value: number): number;
  /** How much one of `fullSize` draws adds to the height of its column. */
  rise: number;
  /** The width of a column, and how many dots stand side by side in it. */
  width: number;
  abreast: number;
}

function stackingOf({ x, y, font }: Frame, { columns }: Pile): Stacking {
  const rise = (y(0) - y(1)) / fullSize;
  if (!columns) {
    const [start, end] = [x(x.domain[0]), x(x.domain[1])];
    const area = (rise * (end - start)) / (x.domain[1] - x.domain[0]);
    const count = Math.max(1, Math.round((end - start) / Math.sqrt(area)));
    const width = (end - start) / count;
    const columnOf = (value: number) =>
      start + width * (0.5 + Math.min(count - 1, Math.floor((x(value) - start) / width)));
    return { columnOf, rise: area / width, width, abreast: 1 };
  }
  const places = Array.from(columns, x);
  const gap = minGap(
    places.map((place) => [place, 0]),
    4 * font,
  );
  // Values that stand close together share a column, and those that stand far apart have room for several dots abreast.
  const shared = Math.max(1, Math.floor(Math.sqrt(rise / gap)));
  const abreast = Math.max(1, Math.floor(Math.sqrt((0.8 * gap) / rise)));
  const columnOf = (value: number) => {
    const first = shared * Math.floor(bisectCenter(places, x(value)) / shared);
    return ((places[first] as number) + (places[first + shared - 1] ?? (places.at(-1) as number))) / 2;
  };
  return { columnOf, rise: rise / shared, width: gap * shared, abreast };
}

/** The place of each draw, which is a gap if it lies beyond the axis, and the diameter of a dot. */
function stack(frame: Frame, pile: Pile): [Place[], number] {
  const { columnOf, rise, width, abreast } = stackingOf(frame, pile);
  const [least, most] = frame.x.domain;
  const columns = Array.from(pile.x, (value) => (value >= least && value <= most ? columnOf(value) : Number.NaN));
  const step = abreast * rise * Math.min(1, fullSize / columns.length);
  const size = Math.min(step, width / abreast);
  const totals = rollup(
    columns,
    ({ length }) => length,
    (column) => column,
  );
  const counts = new Map<number, number>();
  const places = columns.map((column): Place => {
    const count = counts.get(column) ?? 0;
    counts.set(column, count + 1);
    // A column that would leave the picture is pressed down, so that no draw is lost.
    const spacing = Math.min(step, (frame.bottom - frame.top) / Math.ceil((totals.get(column) ?? 1) / abreast));
    const across = ((count % abreast) - (abreast - 1) / 2) * size;
    return [pixel(column + across), pixel(frame.bottom - (Math.floor(count / abreast) + 0.5) * spacing)];
  });
  return [places, Math.max(2, Math.min(0.88 * size, 1.15 * frame.font))];
}

export function drawPile(frame: Frame, pile: Pile): unknown {
  const { palette, top } = frame;
  const [places, size] = stack(frame, pile);
  const latest = places.pop() ?? [Number.NaN, 0];
  const isInEvent = (index: number) => !!pile.event && holds(pile.event, pile.x[index] as number);
  // A pale dot lets the exact line show over it, and its rim has the contrast that a tint lacks.
  const some = (colour: string, isIn: boolean) => {
    const path = dots(places.filter((_, index) => isInEvent(index) === isIn));
    return [
      stroked(path, colour, size, undefined, opacities.solid),
      stroked(path, palette.paper, Math.max(0, size - 1.5), undefined, 0.5),
    ];
  };
  const ball = svg`<g class="drop ${pile.late ? "late" : ""}" .style=${`--fall: ${pixel(top - size - latest[1])}px`}>
    ${stroked(dots([latest]), palette.ink, size)}</g>`;
  return [some(palette[pile.role], false), some(palette.event, true), keyed(pile.x.length, ball)];
}
