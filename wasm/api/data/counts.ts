import type { Column } from "./column.ts";
import { AmbiguousData, quoted, refuseData } from "./refusals.ts";
import type { Table } from "./table.ts";
import { countIn, looksNumeric, mayNameCounts, namesCounts } from "./words.ts";

/** The value of the option `count` that says each row is one observation. */
export const noCounts = "none";

export function countAt(table: Table, column: Column, row: number): number {
  const cell = column.cellAt(row);
  const place = `Row ${table.grid.lines[row]} has ${cell ? quoted(cell) : "nothing"} under ${quoted(column.name)}`;
  return countIn(cell) ?? refuseData(`${place}, but a count must be a whole number, such as 0, 12 or 1048.`);
}

/** Textbooks write y successes in n trials, and surveys y for yes and n for no. */
export function refuseN(): never {
  return refuseData('A count named "n" may be the noes or the trials. Rename it "no" or "trials".');
}

/** Whether a column's heading, or its place in a table of two rows, suggests counts even if they are 1 and 0. */
export function mayHoldCounts({ rows, header }: Table, column: Column): boolean {
  const isSuggested = column.keys.some(mayNameCounts) || (!header && rows.length <= 2);
  return column.keys.some(namesCounts) || (isSuggested && column.isCounts);
}

/** The column that says how many observations each row stands for, if the table has one. */
export function findCounts(table: Table, outcome: Column, group?: Column): Column | undefined {
  const others = table.columns.filter((column) => column !== outcome && column !== group);
  const hasNumbers = (column: Column) => column.values.some((value) => looksNumeric(value.key));
  const labels = others.filter((column) => column.repeats && !hasNumbers(column));
  const isTally = listsEachOnce(table, [outcome, ...labels, ...(group ? [group] : [])]);
  const isBare = others.length === 1;

  const named = others.filter((column) => column.keys.some(namesCounts));
  if (named.length === 1 && (isTally || isBare)) return named[0];
  if (named.length > 0) askAbout(named);

  // Rows are numbered on the left, so 1, 2 and 3 to the right of three categories may be counts.
  const identifiers = others.filter(
    (column) => column.isIdentifier && !(isTally && isBare && column.isRowNumbers && column.index > outcome.index),
  );
  const numeric = others.filter((column) => hasNumbers(column) && !identifiers.includes(column));
  const likely = numeric.filter((column) => (table.header ? column.keys.some(mayNameCounts) : isBare));
  if (isTally && likely.length === 1 && !likely[0]?.isRowNumbers) return likely[0];
  // pandas and R number the rows of any table, under no heading.
  if (identifiers.some((column) => column.isNamed)) return undefined;
  const doubtful = isTally ? numeric : table.header ? likely : [];
  return doubtful.length > 0 ? askAbout(doubtful) : undefined;
}

function askAbout(columns: Column[]): never {
  const choices = [...columns.map((column) => column.name), noCounts];
  throw new AmbiguousData("count", "Each row may be one observation, or a count of several.", choices);
}

function listsEachOnce({ rows }: Table, labels: Column[]): boolean {
  const seen = new Set<string>();
  for (const row of rows) {
    const combination = labels.map((column) => (column.isCrowded ? column.cellAt(row) : column.placeAt(row))).join();
    if (seen.has(combination)) return false;
    seen.add(combination);
  }
  return true;
}
