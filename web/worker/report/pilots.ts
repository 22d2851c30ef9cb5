import type { Lab } from "../../../wasm/api/lab.ts";
import type { Row, Source } from "../../model/report/report.ts";

/** The rows of each run, which share their pilot runs. */
export function byRun(rows: Row[]): [Row, ...Row[]][] {
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const run =
      row.source && runs.find(([first]) => first.source?.subject === row.source?.subject && first.draws === row.draws);
    if (run) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

type Pending = Row & { source: Source; draws: number };

/** Fills in the errors that `measure` put off, yielding every few milliseconds. */
export function* finishRows(lab: Lab, rows: Row[]): Generator<void> {
  for (const run of byRun(rows.filter(({ pending }) => pending)) as [Pending, ...Pending[]][]) {
    const [{ source, draws }] = run;
    const quantities = run.map((row) => row.source.quantity);
    const results = yield* lab.finishPilots(source.subject, { quantities, draws, results: run });
    for (const [index, row] of run.entries()) delete Object.assign(row, results[index]).pending;
  }
}
