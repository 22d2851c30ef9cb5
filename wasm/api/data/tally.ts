import type { Column } from "./column.ts";
import { countAt, refuseN } from "./counts.ts";
import { quoted, refuseData } from "./refusals.ts";
import type { Table } from "./table.ts";
import { isTotal } from "./words.ts";

export interface Tally {
  /** For each group, or for the whole if there is none: the count of each value, then of missing ones. */
  cells: number[][];
  /** Observations that have no group. */
  ungrouped: number;
  /** What a total leaves over for the other outcome, in a table that counts just one. */
  remainder: number;
}

export function tallyOf(table: Table, outcome: Column, count?: Column, group?: Column): Tally {
  const size = outcome.values.length;
  const cells = (group?.values ?? [0]).map(() => new Array<number>(size + 1).fill(0));
  let ungrouped = 0;
  let sum = 0;
  for (const row of table.rows) {
    const weight = count ? countAt(table, count, row) : 1;
    const counts = cells[group ? group.placeAt(row) : 0];
    const place = outcome.placeAt(row);
    const slot = place < 0 ? size : place;
    if (counts) counts[slot] = (counts[slot] ?? 0) + weight;
    else ungrouped += weight;
    sum += weight;
  }
  if (!count) return { cells, ungrouped, remainder: 0 };
  checkLabels(table, outcome, count);
  return { cells, ungrouped, remainder: remainderOf(table, count, sum, size === 1 && !group) };
}

function checkLabels(table: Table, outcome: Column, count: Column): void {
  for (const column of table.columns) {
    const subtotal = column.values.find(({ key }) => isTotal(key) || key.endsWith(" total"));
    if (subtotal) refuseData(`Row ${subtotal.firstLine} is a total among the counts. Remove it, or put it last.`);
  }
  const countOf = (key: string) => {
    const row = table.rows.find((row) => outcome.values[outcome.placeAt(row)]?.key === key);
    return row === undefined ? undefined : countAt(table, count, row);
  };
  const n = outcome.isPlain && outcome.values.length > 1 ? countOf("n") : undefined;
  const y = countOf("y");
  if (n !== undefined && (y === undefined || (y <= n && !table.header))) refuseN();
}

function remainderOf(table: Table, count: Column, sum: number, isOneSided: boolean): number {
  if (table.total === undefined || !count.cellAt(table.total)) return 0;
  const total = countAt(table, count, table.total);
  if (total === sum || (isOneSided && total > sum)) return total - sum;
  const line = table.grid.lines[table.total];
  return refuseData(
    `Row ${line} gives a total of ${total}, but the counts under ${quoted(count.name)} add up to ${sum}.`,
  );
}
