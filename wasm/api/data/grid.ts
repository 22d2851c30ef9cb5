import { checkSpan } from "./refusals.ts";

/** The rows of a sheet that are not empty. Cells lie in one array, since millions of small ones would be slow. */
export class Grid {
  private readonly cells: string[] = [];
  private readonly starts = [0];
  /** Each row's number in the file, from 1. */
  readonly lines: number[] = [];

  /** Whether the first row is known to hold the headings, and all others data. */
  readonly headed: boolean;

  constructor(headed = false) {
    this.headed = headed;
  }

  static of(rows: string[][]): Grid {
    const grid = new Grid();
    for (const [index, row] of rows.entries()) grid.add(row, index + 1);
    return grid;
  }

  get height(): number {
    return this.lines.length;
  }

  add(row: string[], line: number): void {
    if (isBlank(row)) return;
    checkSpan(1, row.length);
    for (const cell of row) this.cells.push(cell);
    this.starts.push(this.cells.length);
    this.lines.push(line);
  }

  length(row: number): number {
    return (this.starts[row + 1] ?? 0) - (this.starts[row] ?? 0);
  }

  cell(row: number, column: number): string {
    return column < this.length(row) ? (this.cells[(this.starts[row] ?? 0) + column] ?? "") : "";
  }

  row(row: number): string[] {
    return this.cells.slice(this.starts[row], this.starts[row + 1]);
  }

  followsGap(row: number): boolean {
    return row > 0 && this.lines[row] !== (this.lines[row - 1] ?? 0) + 1;
  }
}

/** Empty, or only a rule or a code fence. A lone dash in a single column is a missing answer instead. */
function isBlank(row: string[]): boolean {
  const rule = row.length > 1 ? /^[-=:]*$/ : /^([-=]{3,}|[,;]*)$/;
  return row.every((cell) => rule.test(cell) || cell.startsWith("```"));
}

export const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);
