// Tells the rows of data from the titles, headings, totals and notes around them.
import type { DataOptions } from "./options.ts";
import * as words from "./words.ts";

export interface Layout {
  /** The indices of the rows of headings, and of the first row of data. */
  headings: number[];
  first: number;
  /** The values of `header` that would fit, where several would. */
  doubt?: (boolean | number)[];
  /** The headings are short by one, as R leaves them over its row names. */
  hasRowNames?: boolean;
}

/** A row that is not empty, with its cells as keys. */
type Row = { index: number; keys: string[]; filled: string[] };

const sampleRows = 300;

/** Empty, or only a rule or a code fence. A lone dash in a single column is a missing answer instead. */
export function isBlank(row: string[]): boolean {
  const rule = row.length > 1 ? /^\s*([-=:]*\s*$|```)/ : /^\s*(([-=]{3,}|[,;]*)\s*$|```)/;
  // Most rows open with a letter or a digit, which is much quicker to see.
  const opening = row[0]?.charAt(0) ?? "";
  return !((opening >= "0" && opening <= "9") || opening >= "a") && row.every((cell) => rule.test(cell));
}

function sampleOf(chunk: string[][], start: number): Row[] {
  const indices = [...chunk.keys()]
    .slice(start, start + 10 * sampleRows)
    .filter((index) => !isBlank(chunk[index] ?? []));
  return indices.slice(0, sampleRows).map((index) => {
    const keys = (chunk[index] ?? []).map(words.keyOf);
    return { index, keys, filled: keys.filter(Boolean) };
  });
}

/** How the first of some rows stands to those below it. */
function contrast([row, ...below]: Row[]) {
  const cells = (row?.keys ?? []).map((key, column) => ({
    key,
    under: below.flatMap(({ keys }) => keys[column] || []),
  }));
  const own = cells.filter(({ key }) => key);
  const over = (isOfKind: (key: string) => boolean, among = own) =>
    among.filter(({ key, under }) => !isOfKind(key) && 2 * under.filter(isOfKind).length > under.length).length;
  const recurs = own.some(({ key, under }) => under.some((other) => other === key || words.arePaired(key, other)));
  return {
    recurs,
    looksLikeData: recurs || own.some(({ key }) => words.isAnswer(key) || words.looksNumeric(key)),
    overNumbers: over(words.looksNumeric),
    /** Cells that are not of their column's kind. */
    strangers: over(words.looksNumeric) + over((key) => words.isOutcomeWord(key) && !words.isNumber(key)),
    lacksNumber:
      over(
        words.looksNumeric,
        cells.filter(({ key }) => !key),
      ) > 0,
    overRepeats: own.filter(({ under }) => new Set(under).size < under.length).length,
  };
}

/** Every row below the first has one more cell, and opens with a name of its own. */
function hasRowNames([heading, ...rows]: Row[]): boolean {
  const fits = ({ keys }: Row) => keys.length === (heading?.keys.length ?? 0) + 1;
  return (
    rows.every(fits) &&
    rows.some(({ keys }) => keys.at(-1)) &&
    new Set(rows.map(({ keys }) => keys[0])).size === rows.length
  );
}

/** How many rows stand above the table: comments, lone cells, and anything that a gap parts from headings. */
function titlesIn(rows: Row[]): number {
  const isWide = rows.filter(({ filled }) => filled.length > 1).length > 1;
  let titles = 0;
  for (const [place, { index, keys, filled }] of rows.slice(0, Math.min(30, rows.length - 1)).entries()) {
    const [text = ""] = filled;
    if (contrast(rows.slice(place)).recurs || words.isAnswer(text)) break;
    const [next, below] = [rows[place + 1] as Row, contrast(rows.slice(place + 1))];
    const isOverHeadings = below.overNumbers > 0 || !below.looksLikeData;
    const isOwnHeading = !isOverHeadings && (keys[0] === "" || (rows.length > 3 && hasRowNames(rows.slice(place))));
    const isLone = isWide && filled.length === 1 && !words.isNumber(text) && !isOwnHeading;
    const isComment =
      filled.length === 1 || text === ">"
        ? words.isNote(filled.join(" "))
        : text.endsWith(":") && !filled.at(-1)?.endsWith(":");
    const isWider = rows.slice(0, place + 1).every((above) => next.filled.length > above.filled.length);
    const opensTable =
      next.index > index + 1
        ? isWider || below.strangers > 0
        : (isWider || keys.length > next.keys.length) && below.strangers > 1 && next.keys.every(Boolean);
    if ((isOverHeadings && opensTable) || (place === titles && (isLone || isComment))) titles = place + 1;
  }
  return titles;
}

/** Whether the first row holds headings, or undefined if it could be either. */
function isHeading(rows: Row[], hasTitle: boolean): boolean | undefined {
  const { recurs, looksLikeData, overNumbers, strangers, lacksNumber, overRepeats } = contrast(rows);
  const { keys: [first = "", ...rest] = [], filled = [] } = rows[0] ?? {};
  const isUsual = filled.some(words.isUsualHeading);
  if (filled.length === 0 || rows.length === 1) return filled.length > 1 ? !looksLikeData : false;
  if (hasRowNames(rows) || (!first && (lacksNumber || rest.every(words.isNumber)) && rows[1]?.keys[0])) return true;
  if (overNumbers > 0) return !recurs || isUsual || undefined;
  if (!looksLikeData || (isUsual && strangers > 0)) return isUsual || strangers > 0 || overRepeats > 1 || undefined;
  // R prints a tally of numbers with them in rising order above their counts.
  const rise = rest.every((key, index) => words.isNumber(key) && !(Number(key) <= Number(rest[index - 1] ?? first)));
  const isOneWay =
    rows.length === 2 && words.isNumber(first) && (rest[0] === "1" || !words.arePaired(first, rows[1]?.keys[0] ?? ""));
  const isTwoWay = rest.length > 1 && !words.isNumber(first) && (hasTitle || (!recurs && rows.length <= 25));
  return rest.length > 0 && (isUsual || (rise && (isOneWay || isTwoWay))) ? undefined : false;
}

export function layoutOf(chunk: string[][], header: DataOptions["header"]): Layout {
  const sample = sampleOf(chunk, 0);
  const rows = sample.slice(header === false ? 0 : titlesIn(sample));
  const headed = (size: number, doubt?: Layout["doubt"]): Layout => ({
    headings: rows.slice(0, size).map(({ index }) => index),
    first: rows[size]?.index ?? chunk.length,
    doubt,
    hasRowNames: size > 0 && hasRowNames(rows.slice(size - 1)),
  });
  // Qualtrics closes its headings with a row of JSON.
  const json = rows.slice(0, 3).findIndex(({ filled }) => filled[0]?.startsWith('{"importid"'));
  const verdict = header ?? (json > 0 ? json + 1 : isHeading(rows, rows.length < sample.length));
  if (verdict !== true) return verdict === undefined ? headed(1, [true, false]) : headed(Number(verdict));
  // Survey tools and pivot tables add rows of headings.
  for (let size = 1; ; size++) {
    const { recurs, looksLikeData, strangers, overNumbers, lacksNumber } = contrast(rows.slice(size));
    const { filled = [] } = rows[size] ?? {};
    const isSure = filled.every(words.isUnit) || (strangers > 1 && (overNumbers > 0 || !looksLikeData));
    if (isSure && filled.length > 0 && !recurs && !filled.some(words.looksNumeric)) continue;
    return headed(size, strangers > 0 || lacksNumber ? [size, size + 1] : undefined);
  }
}

/** The index at which totals and notes begin, in a sheet's last chunk. */
export function endOfData(chunk: string[][], first: number, isWide: boolean): number {
  const rows = sampleOf(chunk, Math.max(first, chunk.findLastIndex((row) => !isBlank(row)) - sampleRows + 1));
  const isFooter = ({ index, filled: [label = "", ...others] }: Row, start: number) => {
    if (rows.slice(0, start).some(({ keys }) => keys.includes(label))) return false;
    const isSetApart = isWide && isBlank(chunk[index - 1] ?? []) && label.split(" ").length > 2;
    if (others.length === 0 || /^dtype/.test(others.at(-2) ?? label))
      return words.isNote(label) || isSetApart || others.length > 0;
    // "Average" with a whole number may be a category and its count.
    return (
      words.isTotal(label) || (words.isSummary(label) && (index !== rows[start]?.index || /\.\d|%/.test(others.join())))
    );
  };
  const opensFooter = (_: Row, start: number) => start > 0 && rows.slice(start).every((row) => isFooter(row, start));
  return rows.find(opensFooter)?.index ?? chunk.length;
}
