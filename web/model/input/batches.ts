import { sum } from "d3-array";
import type { Data } from "../../../wasm/api/counts.ts";
import { readCount } from "./numbers.ts";
import { Unreadable } from "./problem.ts";

export const outOf = /\/|\bout of\b|\bof\b/i;
const maxBatches = 100;

export function readBatch(text: string): Data {
  const [successes, trials, ...rest] = text.split(outOf);
  if (!successes?.trim() || !trials?.trim() || rest.length > 0) {
    throw new Unreadable("unreadable.batch");
  }
  return { successes: readCount(successes), trials: readCount(trials) };
}

/** "12/20", or several batches: "12/20,8/20". A comma inside a lone batch groups thousands. */
export function readBatches(text: string): Data[] {
  const batches = text.split(/;|,\s/).flatMap((part) => (part.split(outOf).length > 2 ? part.split(",") : [part]));
  if (batches.length > maxBatches) throw new Unreadable("unreadable.manyBatches", { max: maxBatches });
  return batches.map(readBatch);
}

export const writeBatches = (batches: readonly Data[]): string =>
  batches.map(({ successes, trials }) => `${successes}/${trials}`).join(",");

/** The counts added up, for a control to show before the core has checked them. */
export const totalOf = (batches: Data[]): Data => ({
  successes: sum(batches, ({ successes }) => successes),
  trials: sum(batches, ({ trials }) => trials),
});
