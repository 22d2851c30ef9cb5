import type { Lab } from "../../wasm/api/lab.ts";
import type { Row, Source } from "./report.ts";

type Pending = Row & { source: Source; draws: number };

const isPending = (row: Row): row is Pending => !!row.pending;

/** Fills in the errors that `measure` put off, yielding every few milliseconds. */
export function* finishRows(lab: Lab, rows: Row[]): Generator<void> {
  for (let first = rows.find(isPending); first; first = rows.find(isPending)) {
    const { draws, source } = first;
    // The rows of one run share their pilot runs.
    const group = rows.filter(isPending).filter((row) => row.source.subject === source.subject && row.draws === draws);
    const quantities = group.map((row) => row.source.quantity);
    const results = yield* lab.finishPilots(source.subject, { quantities, draws, results: group });
    for (const [index, row] of group.entries()) delete Object.assign(row, results[index]).pending;
  }
}
