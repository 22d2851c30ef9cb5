import type { Mark, Span, Values } from "../../model/report/figure.ts";
import type { Frame } from "./frame.ts";

export type Place = [x: number, y: number];

/** Far enough off the picture not to bend a line, near enough for any renderer. */
const farPixels = 1e4;

/** In pixels, to a tenth. A place with NaN in it is a gap. */
export const pixel = (value: number): number => Math.round(10 * Math.max(-farPixels, Math.min(farPixels, value))) / 10;

export const isPlace = (place: Place): boolean => !Number.isNaN(place[0] + place[1]);

export function placesOf(frame: Frame, mark: Pick<Mark<string>, "onRight">, x: Values, y: Values): Place[] {
  const height = mark.onRight ? frame.rightY : frame.y;
  const places: Place[] = [];
  for (let index = 0; index < x.length; index++) {
    places.push([pixel(frame.x(x[index] as number)), pixel(height(y[index] ?? Number.NaN))]);
  }
  return places;
}

/** The part of a span that is in the picture. An infinite end reaches the end of the axis. */
export function spanOf(frame: Frame, span: Span): Span {
  const [least, most] = frame.x.domain;
  const inside = (value: number) => pixel(frame.x(Math.max(least, Math.min(most, value))));
  return [inside(span[0]), inside(span[1])];
}

/** The least distance between neighbours, or `most`. */
export function minGap(places: Place[], most: number): number {
  const gaps = places.slice(1).map(([x], index) => Math.abs(x - (places[index]?.[0] ?? 0)));
  return gaps.reduce((least, gap) => (gap > 0 && gap < least ? gap : least), most);
}
