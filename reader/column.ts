import { countIn, isNumber, isOutcomeWord, keyOf, namesCounts, namesIdentifiers, namesMeasures } from "./words.ts";

/** A column with more different values than this is not read as outcomes or groups. */
export const maxValues = 200;

/** `label` is as first typed, and `count` is there if it is a whole number. */
export type Value = { key: string; label: string; rows: number; firstRow: number; count?: number };

export function grown<T extends Uint8Array | Uint32Array>(array: T, length: number): T {
  if (array.length >= length) return array;
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}

/** One column of a table. Each cell is kept as one byte: the place of its value among the different ones. */
export class Column {
  /** An empty cell, a dash and a mark such as NA come first, and then the others as they appear. */
  readonly values: Value[] = ["", "-", "NA"].map((label) => ({
    key: label && `\0${label}`,
    label,
    rows: 0,
    firstRow: 0,
  }));
  codes = new Uint8Array();
  /** Has too many values to list. If they are counts, `#numbers` holds them. */
  isCrowded = false;
  #numbers?: Uint32Array;
  /** The first cell that is not a count. */
  stray?: { label: string; row: number };
  readonly name: string;
  /** The last of its headings, if it has any. */
  readonly label: string;
  /** Its name and each of its headings, as keys. */
  readonly keys: string[];
  readonly #places = new Map<string, number>();

  constructor(name: string, headings: string[]) {
    [this.name, this.label, this.keys] = [name, headings.at(-1) ?? "", [name, ...headings].map(keyOf).filter(Boolean)];
  }

  reserve(rows: number): void {
    if (!this.isCrowded) this.codes = grown(this.codes, rows);
    else this.#numbers &&= grown(this.#numbers, rows);
  }

  add(cell: string, row: number): void {
    if (!this.isCrowded) {
      const code = this.#places.get(cell) ?? this.#enter(cell, row);
      this.codes[row] = code;
      (this.values[code] as Value).rows++;
      this.isCrowded = this.values.length > maxValues + 3;
      if (this.isCrowded && !this.stray) {
        const counts = Uint32Array.from(this.codes.subarray(0, row + 1), (one) => this.values[one]?.count ?? 0);
        this.#numbers = grown(counts, this.codes.length);
      }
    } else if (this.#numbers) {
      const count = /^\d{1,9}$/.test(cell) ? Number(cell) : countIn(cell);
      if (count === undefined) [this.stray, this.#numbers] = [{ label: cell.trim(), row }, undefined];
      else this.#numbers[row] = count;
    }
  }

  #enter(cell: string, row: number): number {
    const [label, key, count] = [cell.trim(), keyOf(cell), countIn(cell)];
    let code = key ? this.values.findIndex((value) => value.key === key) : !label ? 0 : /^[-–−]$/.test(label) ? 1 : 2;
    if (code < 0) code = this.values.push({ key, label, rows: 0, firstRow: row, count }) - 1;
    if (count === undefined) this.stray ??= { label, row };
    // Beside a plus, a dash is a minus.
    if (key === "+") (this.values[1] as Value).key = "-";
    this.#places.set(cell, code);
    return code;
  }

  countAt(row: number): number {
    return this.#numbers?.[row] ?? this.values[this.codes[row] ?? 0]?.count ?? 0;
  }

  /** The values that are not missing. */
  get answers(): Value[] {
    return this.values.filter(({ key, rows }) => rows > 0 && isPresent(key));
  }

  get repeats(): boolean {
    return this.answers.some(({ rows }) => rows > 1);
  }

  /** Mostly words such as yes and no, or 1 and 0 with a rare slip. Ratings from 0 to 5, or M and F, are not. */
  get isPlain(): boolean {
    const words = this.answers.filter(({ key }) => isOutcomeWord(key));
    const least = words.every(({ key }) => isNumber(key))
      ? 0.8
      : words.length === 1 && words[0]?.key.length === 1
        ? 1
        : 0.5;
    return !this.isCrowded && rowsOf(words) / rowsOf(this.answers) >= least;
  }

  get isNumeric(): boolean {
    return this.answers.every(({ key, count }) => count !== undefined || isNumber(key));
  }

  /** Counts up from 0 or 1. Two rows of 0 and 1 are more likely outcomes. */
  get isRowNumbers(): boolean {
    const start = this.answers.length > 2 ? Math.min(1, Number(this.answers[0]?.key)) : 1;
    return (
      this.answers.length > 1 &&
      this.answers.every(({ key, rows }, place) => rows === 1 && Number(key) === start + place)
    );
  }

  /** Says who each row is about, so that each row is one observation. */
  get namesIndividuals(): boolean {
    return !this.repeats && this.keys.some(namesIdentifiers);
  }

  /** Whole numbers that could count something. A gap or a slip among them is refused later, by its row. */
  get holdsCounts(): boolean {
    const { answers, keys } = this;
    const areWhole = answers.length > 0 && answers.every(({ count }) => count !== undefined);
    const isNamed = namesCounts(keyOf(this.label)) || /^(successes|failures|trials)$/i.test(this.label);
    return isNamed || (areWhole && !this.namesIndividuals && !keys.some(namesMeasures));
  }
}

/** Whether a key is that of an answer, and not of an empty cell or a mark for a missing one. */
export const isPresent = (key: string): boolean => key !== "" && !key.startsWith("\0");
const rowsOf = (values: Value[]) => values.reduce((sum, value) => sum + value.rows, 0);
