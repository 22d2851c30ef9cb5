import { ticks } from "d3-array";
import type { Axis, Span } from "../../model/report/figure.ts";

// d3-scale would bring its colour, interpolation and number formatting: a twentieth of the page for these few lines.

export interface Scale {
  (value: number): number;
  domain: Span;
  /** The value at a place, kept within the domain. */
  valueAt(place: number): number;
}

export function scaleOf({ log, domain }: Axis<string>, [start, end]: Span): Scale {
  const [straighten, bend] = log ? [Math.log, Math.exp] : [Number, Number];
  const [least, most] = [straighten(domain[0]), straighten(domain[1])];
  const placeOf = (value: number) =>
    start + (end - start) * (least === most ? 0.5 : (straighten(value) - least) / (most - least));
  const valueAt = (place: number) =>
    bend(least + (most - least) * Math.max(0, Math.min(1, (place - start) / (end - start))));
  return Object.assign(placeOf, { domain, valueAt });
}

/** About `count` round values. A log axis that spans two powers of ten or more gets only powers. */
export function roundValues({ log, domain: [least, most] }: Axis<string>, count: number): number[] {
  const [lowest, highest] = [Math.log10(least) - 1e-9, Math.log10(most) + 1e-9];
  if (!log || Math.floor(highest) <= Math.ceil(lowest)) return ticks(least, most, count);
  const powers = ticks(lowest, highest, Math.max(2, count)).filter(Number.isInteger);
  return powers.map((power) => Number(`1e${power}`));
}
