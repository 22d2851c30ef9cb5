import { m } from "../messages/text.ts";
import { Column, grown } from "./column.ts";
import { checkSpan, throwError } from "./errors.ts";
import { endOfData, isBlank, type Layout, layoutOf } from "./layout.ts";
import { type DataOptions, listOf } from "./options.ts";
import type { Sheet } from "./sheet.ts";
import { isTotal, isUnit, keyOf } from "./words.ts";

/** A sheet's columns, filled as its rows are parsed. A row's index in them is its number in the file. */
export class Table {
  readonly columns: Column[] = [];
  /** 1 for each row that holds data. */
  isData = new Uint8Array();
  /** How many rows hold data, and the last that does. */
  size = 0;
  last = 0;
  /** The first rows that were set aside, the first rows of data, and any closing row of totals. */
  readonly skipped: { row: number; text: string }[] = [];
  readonly preview: { row: number; cells: string[] }[] = [];
  total?: { row: number; cells: string[] };
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly #headings: string[][];
  readonly #skip: Set<number>;
  #next: number;

  constructor(sheet: Sheet, rows: string[][], { header, skip }: DataOptions) {
    [this.sheet, this.#skip, this.#next] = [sheet, new Set(listOf(skip).map(Number)), sheet.isHeaded ? 0 : 1];
    const kept = rows.map((cells, index) => (this.#skip.has(index + 1) ? [] : cells));
    this.layout = sheet.isHeaded ? { headings: [0], first: 1 } : layoutOf(kept, header);
    this.#headings = this.layout.headings.map((index) => [
      ...(this.layout.hasRowNames ? [""] : []),
      ...(rows[index] ?? []),
    ]);
    this.#widen(Math.max(0, ...this.#headings.map((cells) => cells.length)));
  }

  /** The numbers of the rows of data. */
  *rows(): Generator<number> {
    for (let row = 1; row <= this.last; row++) if (this.isData[row]) yield row;
  }

  append(rows: string[][], done: number): void {
    const { columns, layout, sheet } = this;
    const [start, names = []] = [this.#next, this.#headings.at(-1)];
    const first = start > 1 || (sheet.isHeaded && start > 0) ? 0 : layout.first;
    const end = done < 1 || sheet.isHeaded ? rows.length : endOfData(rows, first, columns.length !== 1);
    this.#next += rows.length;
    // Room for the whole sheet, if the rest is like its start.
    const room = done < 1 ? Math.ceil((1.1 * this.#next) / (done || 1)) : this.#next;
    if (this.#next > this.isData.length) this.isData = grown(this.isData, room);
    this.#widen(columns.length);
    for (let index = 0; index < rows.length; index++) {
      const [cells, row] = [rows[index] as string[], start + index];
      if (isBlank(cells) || (index < first && index === layout.headings[0])) continue;
      const isHeadingAgain = names.length > 1 && names.every((name, place) => cells[place] === name);
      if (index < first || index >= end || isHeadingAgain || this.#skip.has(row)) {
        if (index >= end && cells.map(keyOf).some(isTotal)) this.total = { row, cells };
        if (this.skipped.length < 1000)
          this.skipped.push({
            row,
            text: cells
              .filter(Boolean)
              .join(sheet.isSpaced ? " " : ", ")
              .slice(0, 200),
          });
        continue;
      }
      if (cells.length !== columns.length) this.#fit(cells, row);
      for (let place = 0; place < columns.length; place++) columns[place]?.add(cells[place] ?? "", row);
      if (++this.size <= 8) this.preview.push({ row, cells });
      [this.isData[row], this.last] = [1, row];
    }
  }

  /** A separator within an unquoted cell moves the cells after it into the wrong columns. */
  #fit(cells: string[], row: number): void {
    const { length } = this.columns;
    if (this.#headings.length === 0 && cells.length > length) this.#widen(cells.length);
    else if (cells.slice(length).some((cell) => cell.trim()) || (this.sheet.isSpaced && cells.length < length)) {
      throwError(m("reader.ragged", { row, cells: cells.length, columns: length, isSpaced: !!this.sheet.isSpaced }));
    }
  }

  #widen(width: number): void {
    checkSpan(this.#next, width);
    const taken = new Set(this.columns.map(({ keys }) => keys[0]));
    for (let index = this.columns.length; index < width; index++) {
      const all = new Set(this.#headings.flatMap((cells) => cells[index]?.trim() || []));
      const headings = [...all].filter((heading, place) => place === 0 || !isUnit(heading));
      const name = headings.join(" · ") || `Column ${index + 1}`;
      this.columns.push(new Column(taken.has(keyOf(name)) ? `${name} (column ${index + 1})` : name, headings));
      taken.add(keyOf(name));
    }
    for (const column of this.columns) column.reserve(this.isData.length);
  }
}

/** Reads a sheet in one pass, and yields how far it has come. */
export function* tableOf(sheet: Sheet, options: DataOptions): Generator<number, Table> {
  let table: Table | undefined;
  for (const { rows, done } of sheet.chunks()) {
    table ??= new Table(sheet, rows, options);
    table.append(rows, done);
    yield done;
  }
  return table ?? new Table(sheet, [], options);
}
