import { readFileSync } from "node:fs";
import { assertClose } from "./close.js";

export const published = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/published/${name}.json`, import.meta.url)));

/** Checks a report's rows against a link's numbers. A summary of the same draws may differ only by its rounding. */
export function assertPublished(rows, { exact, simulated }) {
  const column = (key) => Object.fromEntries(rows.map((row) => [row.id, row[key]]));
  assertClose(column("exact"), exact, { relative: 1e-9 }, "exact");
  assertClose(column("simulated"), simulated, { relative: 1e-12 }, "simulated");
}
