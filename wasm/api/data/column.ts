import type { Grid } from "./grid.ts";
import { countIn, isOutcomeWord, keyOf, namesIdentifiers } from "./words.ts";

/** A column with more different values than this is not read as outcomes or groups. */
export const mostValues = 200;

export interface Value {
  key: string;
  /** As first typed. */
  label: string;
  rows: number;
  firstLine: number;
}

/** One column of a table, with its different values in the order in which they appear. */
export class Column {
  readonly index: number;
  readonly name: string;
  /** Whether the name is from the file. */
  readonly isNamed: boolean;
  /** Its name and the cells of other heading rows, as keys. */
  readonly keys: string[];
  readonly values: Value[] = [];
  /** Has no heading, though its neighbours do. */
  private readonly isUnheaded: boolean;
  private readonly grid: Grid;
  private readonly places = new Map<string, number>();

  constructor(grid: Grid, rows: number[], index: number, name: string, headings: string[]) {
    this.grid = grid;
    this.index = index;
    this.name = name;
    this.isNamed = headings.some(Boolean);
    this.isUnheaded = headings.length > 0 && !this.isNamed;
    this.keys = [name, ...headings].map(keyOf).filter(Boolean);
    for (const row of rows) {
      const value = this.values[this.placeAt(row)];
      if (value) value.rows++;
      if (this.isCrowded) break;
    }
  }

  cellAt(row: number): string {
    return this.grid.cell(row, this.index);
  }

  /** The position in `values` of a row's value, or -1 where it is missing. */
  placeAt(row: number): number {
    const label = this.cellAt(row);
    const known = this.places.get(label);
    if (known !== undefined) return known;
    const key = keyOf(label);
    let place = this.values.findIndex((value) => value.key === key);
    if (key && place < 0) place = this.values.push({ key, label, rows: 0, firstLine: this.grid.lines[row] ?? 0 }) - 1;
    this.places.set(label, place);
    return place;
  }

  get isCrowded(): boolean {
    return this.values.length > mostValues;
  }

  get repeats(): boolean {
    return this.values.some((value) => value.rows > 1);
  }

  /** Mostly words such as yes and no, or 1 and 0 with a rare slip: ratings from 0 to 5 are not. */
  get isPlain(): boolean {
    const words = this.values.filter((value) => isOutcomeWord(value.key));
    const digitsOnly = words.every((value) => /^\d$/.test(value.key));
    const share = rowsOf(words) / rowsOf(this.values);
    // Alone, M and F or S, M and L would pass for words with slips.
    const isLoneLetter = words.length === 1 && words[0]?.key.length === 1 && !digitsOnly;
    return !this.isCrowded && (share === 1 || (!isLoneLetter && share >= (digitsOnly ? 0.8 : 0.5)));
  }

  /** Counts up from 0 or 1. In a row or two that may be chance, so there it must also stand first of several. */
  get isRowNumbers(): boolean {
    const start = Number(this.values[0]?.key);
    const ascends = this.values.every((value, place) => Number(value.key) === start + place);
    const isNumbering = start === 1 || this.isUnheaded || this.keys.some(namesIdentifiers);
    const leads = isNumbering && this.index === 0 && this.grid.length(this.grid.height - 1) > 1;
    return (start === 0 || start === 1) && ascends && !this.repeats && (this.values.length > 2 || leads);
  }

  get isIdentifier(): boolean {
    return this.isCrowded || this.isRowNumbers || (!this.repeats && this.keys.some(namesIdentifiers));
  }

  get isCounts(): boolean {
    return this.values.length > 0 && this.values.every((value) => countIn(value.label) !== undefined);
  }
}

const rowsOf = (values: Value[]) => values.reduce((sum, value) => sum + value.rows, 0);
