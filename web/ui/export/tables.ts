import type { Translator } from "../../../messages/translator.ts";
import type { Report, Row, Table } from "../../model/report/report.ts";
import { reasonOf } from "../../model/report/words.ts";
import { writeCsv } from "./csv.ts";

export const tableCsv = ({ columns }: Pick<Table, "columns">, { say }: Translator): string =>
  writeCsv([
    columns.map(({ label }) => say(label)),
    ...Array.from({ length: columns[0]?.values.length ?? 0 }, (_, row) =>
      columns.map(({ values }) => {
        const value = values[row];
        return typeof value === "object" ? say(value) : value;
      }),
    ),
  ]);

export const resultsCsv = ({ scenario }: Report, rows: Row[], { say }: Translator): string =>
  writeCsv([
    "id label exact simulated standard_error ordinary_lower ordinary_upper draws seed note of".split(" "),
    ...rows.map(
      ({ id, label, exact, simulated, standardError, ordinary, draws, reasonId, reasonArgs, hidden, source }) => [
        ...[
          id,
          say(label),
          exact,
          simulated,
          standardError,
          ordinary?.[0],
          ordinary?.[1],
          draws,
          draws && scenario.seed,
        ],
        hidden ? "hidden" : reasonId && say(reasonOf({ reasonId, reasonArgs })),
        source?.owner && say(source.owner),
      ],
    ),
  ]);
