// Each mark is one or two paths, styled by attributes, so that a redraw is cheap and an export stands alone.
import { nothing, svg } from "lit";
import type { Place } from "./geometry.ts";
import { isPlace, pixel } from "./geometry.ts";

/** `solid` is the least at which every colour has a contrast of 3 with the paper. */
export const opacities = {
  bars: 0.3,
  eventBars: 0.45,
  area: 0.25,
  faint: 0.11,
  region: 0.16,
  cloud: 0.45,
  band: 0.07,
  solid: 0.75,
};

export const filled = (path: string, colour: string, opacity: number) =>
  svg`<path d=${path} fill=${colour} fill-opacity=${opacity} />`;

export const stroked = (path: string, colour: string, width: number, dash?: number[], opacity?: number) =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${pixel(width)} stroke-opacity=${opacity ?? nothing}
    stroke-dasharray=${dash?.map((length) => pixel(length * width)).join(" ") ?? nothing}
    stroke-linecap="round" stroke-linejoin="round" />`;

// Paths hold thousands of places, so these two loops take no array apart and make none.
export function each(places: Place[], draw: (x: number, y: number) => string): string {
  let path = "";
  for (const place of places) if (isPlace(place)) path += draw(place[0], place[1]);
  return path;
}

/** A line through the places, lifted over each gap. */
export function joined(places: Place[]): string {
  let path = "";
  let move = "M";
  for (const place of places) {
    if (isPlace(place)) path += `${move}${place[0]},${place[1]}`;
    move = isPlace(place) ? "L" : "M";
  }
  return path;
}

/** A round cap on a line of no length is the shortest way to write a dot. */
export const dots = (places: Place[]) => each(places, (x, y) => `M${x},${y}h.01`);
