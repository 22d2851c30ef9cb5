import type { Text } from "../../../messages/text.ts";
import type { Report, Row, Table } from "../../model/report/report.ts";
import { reasonOf } from "../../model/report/words.ts";
import { say } from "../widgets/language.ts";
import { writeCsv } from "./csv.ts";

const cellOf = (value?: number | Text) => (typeof value === "object" ? say(value) : value);

export const tableCsv = ({ columns }: Pick<Table, "columns">): string =>
  writeCsv([
    columns.map(({ label }) => say(label)),
    ...Array.from({ length: columns[0]?.values.length ?? 0 }, (_, row) =>
      columns.map(({ values }) => cellOf(values[row])),
    ),
  ]);

export const resultsCsv = ({ scenario }: Report, rows: Row[]): string =>
  writeCsv([
    "id label exact simulated standard_error ordinary_lower ordinary_upper draws seed note".split(" "),
    ...rows.map(({ id, label, exact, simulated, standardError, ordinary, draws, reasonId, reasonArgs, hidden }) => [
      ...[id, say(label), exact, simulated, standardError, ordinary?.[0], ordinary?.[1], draws, draws && scenario.seed],
      hidden ? "hidden" : reasonId && say(reasonOf({ reasonId, reasonArgs })),
    ]),
  ]);
