import type { Report, Row, Table } from "../report/report.ts";
import { writeCsv } from "./csv.ts";

export const tableCsv = ({ columns }: Pick<Table, "columns">): string =>
  writeCsv([
    columns.map(({ label }) => label),
    ...Array.from({ length: columns[0]?.values.length ?? 0 }, (_, row) => columns.map(({ values }) => values[row])),
  ]);

export const resultsCsv = ({ scenario }: Report, rows: Row[]): string =>
  writeCsv([
    "id label exact simulated standard_error ordinary_lower ordinary_upper draws seed note".split(" "),
    ...rows.map(({ id, label, exact, simulated, standardError, ordinary, draws, reason, hidden }) => [
      ...[id, label, exact, simulated, standardError, ordinary?.[0], ordinary?.[1], draws, draws && scenario.seed],
      hidden ? "hidden" : reason,
    ]),
  ]);
