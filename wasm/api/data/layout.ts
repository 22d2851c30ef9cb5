// Tells the rows of data from the titles, headings, totals and notes around them. A doubtful row counts as data,
// where it raises a question, instead of vanishing.
import { type Grid, range } from "./grid.ts";
import {
  arePaired,
  isAnswer,
  isNumber,
  isOutcomeWord,
  isSummary,
  isTotal,
  keyOf,
  looksNumeric,
  namesCounts,
} from "./words.ts";

const sampleRows = 300;
const mostLeadingRows = 30;
const mostTrailingRows = 10;

export interface Layout {
  /** The rows of headings: one, or more with units or names of groups. */
  headings: number[];
  /** The data runs from `first` up to, but not including, `end`. */
  first: number;
  end: number;
}

const filled = (row: string[] = []) => row.filter(Boolean);
export const isUnits = (row: string[]) => filled(row).every((cell) => /^[([{].*[)\]}]$/.test(cell));

/** `header` says whether the table opens with headings, where the caller knows. */
export function layoutOf(grid: Grid, header?: boolean): Layout {
  if (grid.headed) return { headings: [0], first: 1, end: grid.height };
  const top = new Top(grid);
  const start = top.belowTitles();
  let first = start;
  if (header ?? top.isHeading(start)) first++;
  while (first > start && first < mostLeadingRows && top.continuesHeading(first)) first++;
  return { headings: range(start, first), first, end: endOfData(grid, first, top) };
}

/** The first rows of a grid, as keys. */
class Top {
  readonly grid: Grid;
  readonly rows: string[][];
  readonly isWide: boolean;

  constructor(grid: Grid) {
    this.grid = grid;
    this.rows = range(0, Math.min(grid.height, sampleRows)).map((row) => grid.row(row).map(keyOf));
    this.isWide = this.rows.filter((row) => filled(row).length > 1).length > (this.rows.length > 2 ? 1 : 0);
  }

  belowTitles(): number {
    let start = 0;
    for (let row = 0; row < Math.min(mostLeadingRows, this.grid.height - 1) && !this.isObserved(row); row++) {
      if (this.opensTable(row + 1) || (row === start && this.isTitle(row))) start = row + 1;
    }
    return start;
  }

  isHeading(row: number): boolean {
    const keys = this.rows[row] ?? [];
    if (this.standsOver(row, looksNumeric)) return true;
    return filled(keys).length > 0 && !this.isObserved(row) && !keys.some(isNumber);
  }

  continuesHeading(row: number): boolean {
    const keys = this.rows[row];
    if (!keys || filled(keys).length === 0 || this.isObserved(row)) return false;
    return (
      isUnits(keys) ||
      (this.standsOver(row, looksNumeric) && !keys.some(looksNumeric) && !this.rows[row - 1]?.some(namesCounts))
    );
  }

  /** Headings below an empty row, as against a first row of data below one. */
  private opensTable(row: number): boolean {
    const { grid, rows } = this;
    if (!grid.followsGap(row) || row + 1 >= grid.height || !this.isHeading(row)) return false;
    if (this.standsOver(row, (key) => looksNumeric(key) || isOutcomeWord(key))) return true;
    const isShapedLikeAbove = this.isWide && filled(rows[row]).length <= filled(rows[row - 1]).length;
    return !isShapedLikeAbove && !grid.followsGap(row + 1);
  }

  private isTitle(row: number): boolean {
    const keys = this.rows[row] ?? [];
    const [text = "", ...others] = filled(keys);
    if (others.length > 0) return text.endsWith(":") && !others.some((key) => key.endsWith(":"));
    // pandas leaves the first heading empty, so a lone cell further right is a title only above other headings.
    const isAlone = this.isWide && !isNumber(text) && (keys[0] === text || this.isHeading(row + 1));
    return text !== "" && (isAlone || /^(#.|sep=)/.test(text));
  }

  private below(row: number, column: number): string[] {
    return filled(this.rows.slice(row + 1).map((keys) => keys[column] ?? ""));
  }

  /** Holds an answer, or a word that comes again further down. */
  private isObserved(row: number): boolean {
    return (this.rows[row] ?? []).some(
      (key, column) =>
        isAnswer(key) ||
        (key !== "" && this.below(row, column).some((other) => other === key || arePaired(key, other))) ||
        (this.grid.height === 1 && !this.isWide && isOutcomeWord(key)),
    );
  }

  /** Has a cell that is not of the kind that most of those below it are. */
  private standsOver(row: number, isOfKind: (key: string) => boolean): boolean {
    return (this.rows[row] ?? []).some((key, column) => {
      if (!key || isOfKind(key)) return false;
      const below = this.below(row, column);
      return 2 * below.filter(isOfKind).length > below.length;
    });
  }
}

function endOfData(grid: Grid, first: number, top: Top): number {
  const cellsOf = (row: number) => filled(grid.row(row).map(keyOf));
  const isFooter = (row: number, end: number) => {
    const [label = "", ...others] = cellsOf(row);
    if (top.rows.slice(first, end).some((keys) => keys.includes(label))) return false;
    if (others.length === 0) {
      const isSetApart = top.isWide && range(end, row + 1).some((above) => grid.followsGap(above));
      return /^(#.|(source|notes?|total):)/.test(label) || (isSetApart && label.split(" ").length > 2);
    }
    // "Average" with a whole number may be a category and its count.
    return isTotal(label) || (isSummary(label) && (row > end || others.some((key) => /\.\d|%/.test(key))));
  };
  const ends = range(Math.max(first + 1, grid.height - mostTrailingRows), grid.height);
  return ends.find((end) => range(end, grid.height).every((row) => isFooter(row, end))) ?? grid.height;
}
