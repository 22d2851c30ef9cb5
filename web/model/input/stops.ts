import { roundTo } from "../../../messages/numbers.ts";

// A slider moves among stops that are all round numbers, so that each key press changes the value.

const decade = [1, 1.1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3.2, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9];

/** Twenty stops to each factor of ten. */
export function logStops(least: number, most: number, whole = false): number[] {
  const stops = new Set<number>();
  for (let power = Math.floor(Math.log10(least)); 10 ** power <= most; power++) {
    for (const step of decade) stops.add(whole ? Math.round(step * 10 ** power) : roundTo(step * 10 ** power, 2));
  }
  return [...stops].filter((stop) => stop >= least && stop <= most);
}

export const evenStops = (least: number, most: number, step: number): number[] =>
  Array.from({ length: Math.round((most - least) / step) + 1 }, (_, index) => roundTo(least + index * step, 12));

/** Every count from 0, or 200 steps where there are more. */
export function countStops(most: number): number[] {
  const steps = Math.max(1, Math.min(200, Math.floor(most) || 0));
  return Array.from({ length: steps + 1 }, (_, index) => Math.round((index * most) / steps) || 0);
}

export const proportionStops = evenStops(0, 1, 0.01);
export const levelStops = evenStops(0.5, 0.99, 0.01);
export const weightStops = evenStops(0, 5, 0.1);
export const insideStops = proportionStops.slice(1, -1);

export function nearestStop(stops: number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return Math.max(0, distances.indexOf(Math.min(...distances)));
}
