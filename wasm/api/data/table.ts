import { Column } from "./column.ts";
import { type Grid, range } from "./grid.ts";
import { isUnits, layoutOf } from "./layout.ts";
import { checkSpan, refuseData } from "./refusals.ts";
import { isTotal, keyOf } from "./words.ts";

export interface SkippedRow {
  row: number;
  text: string;
}

export interface Table {
  grid: Grid;
  header: boolean;
  /** The rows of the grid that hold data, and the one that holds their total. */
  rows: number[];
  total?: number;
  /** The columns that hold anything. */
  columns: Column[];
  skipped: SkippedRow[];
  /** Known in advance only in a table made from a wide one. */
  outcome?: Column;
  count?: Column;
}

export function tableOf(grid: Grid, header?: boolean): Table {
  if (grid.height === 0) refuseData("The data is empty.");
  const { headings, first, end } = layoutOf(grid, header);
  const named = headings.findLast((row) => !isUnits(grid.row(row))) ?? headings[0];
  const names = named === undefined ? [] : grid.row(named);
  const isHeadingAgain = (row: number) =>
    names.length > 1 && names.every((name, column) => grid.cell(row, column) === name);

  const rows: number[] = [];
  const others = range(0, first).filter((row) => row !== named);
  let width = names.length;
  for (let row = first; row < grid.height; row++) {
    if (row >= end || isHeadingAgain(row)) others.push(row);
    else {
      rows.push(row);
      width = Math.max(width, grid.length(row));
    }
  }
  if (rows.length === 0) refuseData("The data has headings, but no rows below them.");
  checkSpan(rows.length, width);

  // R writes no heading over its row names.
  const hasRowNames = grid.cell(first, 0) === "1" && rows.every((row) => grid.length(row) === names.length + 1);
  const shift = hasRowNames ? 1 : 0;
  if (named !== undefined) checkLengths(grid, rows, names.length + shift);

  const taken = new Set<string>();
  const columns = range(0, width).map((index) => {
    const heading = names[index - shift] || `Column ${index + 1}`;
    const name = taken.has(keyOf(heading)) ? `${heading} (column ${index + 1})` : heading;
    taken.add(keyOf(name));
    const aliases = headings.map((row) => grid.cell(row, index - shift));
    return new Column(grid, rows, index, name, aliases);
  });
  return {
    grid,
    header: named !== undefined,
    rows,
    total: range(end, grid.height).findLast((row) => grid.row(row).map(keyOf).some(isTotal)),
    columns: columns.filter((column) => column.values.length > 0 || column.isNamed),
    skipped: others.map((row) => ({
      row: grid.lines[row] ?? 0,
      text: grid.row(row).filter(Boolean).join(", ").slice(0, 200),
    })),
  };
}

/** A comma within an unquoted cell moves the cells after it into the wrong columns. */
function checkLengths(grid: Grid, rows: number[], width: number): void {
  const long = rows.find((row) => grid.length(row) > width && grid.row(row).slice(width).some(Boolean));
  if (long === undefined) return;
  refuseData(
    `Row ${grid.lines[long]} has ${grid.length(long)} cells, but there are headings for ${width}. ` +
      "Add a heading, or put quotation marks around any cell that holds the separator.",
  );
}
