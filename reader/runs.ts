// Data that is typed along a line, and not set out as a table.
import { m } from "../messages/text.ts";
import { throwError } from "./errors.ts";
import { chunksOf, type Sheet, sheetOf } from "./sheet.ts";
import { isNumber, isOutcomeWord, keyOf } from "./words.ts";

const alphabets = [/[ht]/gi, /[01]/g, /[yn]/gi, /[tf]/gi, /[sf]/gi];
/** Shorter strings, such as HH or 10, are more likely values than runs; shorter lines, rows of a table. */
const shortestRun = 4;
const sampleSize = 200;

/** Counts in a phrase: "12 of 20", "12 yes, 8 no" or "yes: 12, no: 8". */
export function phraseIn(whole: string): Sheet | undefined {
  const text = whole.length < 1000 ? whole.trim().replace(/\.$/, "") : "";
  const fraction = /^(\d+)\s*(?:\/|of|out of)\s*(\d+)$/.exec(text);
  if (fraction) return { ...sheetOf([["successes", "trials"], fraction.slice(1)]), isHeaded: true };
  const pattern = /^(?:(?<before>\d+) +(?<word>\p{L}[^\d\t\r\n]*)|(?<label>\p{L}[^\d:=\t\r\n]*)[:=] *(?<after>\d+))$/u;
  const parts = text.split(/ *(?:, and |[,;]| and ) */).map((part) => pattern.exec(part)?.groups);
  if (parts.length < 2 || parts.includes(undefined)) return undefined;
  const rows = parts.map(({ before, word, label, after } = {}) => [word ?? label ?? "", before ?? after ?? ""]);
  return { ...sheetOf([["outcome", "count"], ...rows]), isHeaded: true };
}

/** R prints a long tally in several pairs of lines, with each count under its label. */
export function wrappedTallyIn(text: string): Sheet | undefined {
  const all = text.length < 20_000 ? linesOf(text).map((line) => line.split(/ +/)) : [];
  const lines = all.slice(all.length % 2);
  const rows = lines.flatMap((labels, index) =>
    index % 2 ? [] : labels.map((label, at) => [label, lines[index + 1]?.[at] ?? ""]),
  );
  const isPaired = lines.every((cells, index) => index % 2 === 0 || cells.length === lines[index - 1]?.length);
  const areDistinct = new Set(rows.map(([label]) => label)).size === rows.length;
  const isWrapped =
    lines.length > 2 &&
    (lines[0]?.length ?? 0) > 2 &&
    areDistinct &&
    rows.every(([, count]) => /^\d+$/.test(count ?? ""));
  const isRectangle = lines.every((cells) => cells.length === lines[0]?.length) && lines[2]?.every(isNumber);
  return isPaired && isWrapped && !isRectangle
    ? { ...sheetOf([["outcome", "count"], ...rows]), isHeaded: true }
    : undefined;
}

/** Outcomes as in HTHHT, "1 0 1" or x <- c(TRUE, FALSE), set out as one column. A title or a label heads it. */
export function runIn(whole: string): Sheet | undefined {
  const text = whole.trim().replace(/^(> .*\s+|[\w.]+ *(<-|=) *(?=c\(|\[))|\sLevels: .*$/g, "");
  const start = text.slice(0, 20_000);
  const label = /^([^\r\n:]*):(?=\s*\S+\s*$|[^:]*$)/.exec(start) ?? /^(.*)[\r\n]/.exec(start);
  const [prefix = "", title = ""] = label ?? [];
  const all = runOf(text, "outcome");
  if (all && (!prefix.endsWith(":") || isMostlyOutcomes(split(prefix)))) return all;
  if (!title || title.startsWith('"') || isMostlyOutcomes(split(title))) return undefined;
  // With a word over each cell below it, the first line holds the headings of a table.
  const [width = 0, ...below] = linesOf(start).map((line) => split(line).length);
  const isTitle = prefix.endsWith(":") || width === 1 || (below[0] !== width && (below[0] ?? 0) !== width + 1);
  return isTitle ? runOf(text.slice(prefix.length).trim(), title.trim()) : undefined;
}

function runOf(text: string, heading: string): Sheet | undefined {
  const lines = linesOf(text.slice(0, 400_000)).slice(0, sampleSize);
  const rows = lines.map((line) => split(bare(line.slice(0, 2000))));
  const sample = rows.flat().slice(0, sampleSize);
  const column = (boundary: RegExp, cellsOf: (slice: string) => string[]): Sheet => ({
    isHeaded: true,
    *chunks() {
      yield { rows: [[heading]], done: 0 };
      yield* chunksOf(text, boundary, (slice) => cellsOf(bare(slice)).map((cell) => [cell || "NA"]));
    },
  });
  if (areLetters(sample)) {
    if (text.length > 1e7) throwError(m("reader.longRun", { length: text.length }), "limit");
    return column(/./g, (slice) => [...slice.replace(/[\s,;]/g, "")]);
  }

  const lengths = rows.map((row) => row.length);
  const isRagged = new Set(lengths).size > 1;
  const isLong = lengths.slice(0, -1).every((length) => length >= shortestRun);
  const delimiter = delimiterIn(lines.join(""));
  // Tables seldom have spaces for separators, so there either sign is enough.
  const isWrapped = delimiter ? isRagged && isLong : isRagged || isLong;
  const repeats = new Set(sample.map(keyOf)).size < sample.length;
  const isRun =
    lines.length > 1
      ? isWrapped && rows.every(isMostlyOutcomes)
      : sample.length > 1 && sample.some(Boolean) && (repeats || isMostlyOutcomes(sample));
  const boundary = new RegExp(`[\r\n${delimiter ?? " "}]`, "g");
  return isRun ? column(boundary, (slice) => linesOf(slice).flatMap(split)) : undefined;
}

const linesOf = (text: string) => text.trim().split(/\s*[\r\n]\s*/);
const delimiterIn = (line: string) => [..."\t;,"].find((mark) => line.includes(mark));

/** Without the brackets that R and Python print around a vector. */
const bare = (text: string) => text.replace(/^ *(\[\d+\] |c\(|[[(])|[\])] *$/gm, "");

function split(line: string): string[] {
  const cells = line.trim().replace(/[,;]$/, "");
  return cells.split(delimiterIn(line) ?? /\s+/).map((cell) => cell.trim().replace(/^(["'])(.*)\1$/, "$2"));
}

function isMostlyOutcomes(cells: string[]): boolean {
  const keys = cells.map(keyOf).filter(Boolean);
  return keys.filter(isOutcomeWord).length > 0.75 * keys.length;
}

/** A few slips among the letters still make a run, so that the reader is asked about them. */
function areLetters(tokens: string[]): boolean {
  const [first = ""] = tokens;
  if (!first || isOutcomeWord(first.toLowerCase()) || /[.,]/.test(first)) return false;
  const isIn = (alphabet: RegExp, token: string) => token.replace(alphabet, "").length < 0.25 * token.length;
  const areLong = tokens.slice(0, -1).every((token) => token.length >= shortestRun);
  return areLong && alphabets.some((alphabet) => tokens.every((token) => isIn(alphabet, token)));
}
