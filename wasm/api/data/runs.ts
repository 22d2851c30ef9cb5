import { Grid } from "./grid.ts";
import { checkRun } from "./refusals.ts";
import { isOutcomeWord, keyOf } from "./words.ts";

const alphabets = [/[ht]/gi, /[01]/g, /[yn]/gi, /[tf]/gi, /[sf]/gi];
/** Shorter strings, such as HH or 10, are more likely values than runs; shorter lines, rows of a table. */
const shortestRun = 4;
const sampleSize = 200;

/**
 * Outcomes that follow each other along the line, as in HTHHT, "1 0 1" or c(TRUE, FALSE), set out as one column.
 * A title above them or a label before a colon becomes its heading.
 */
export function runIn(text: string): Grid | undefined {
  const start = text.slice(0, 20_000).trimStart();
  const label = /^([^\r\n:]*):(?=\s*\S+\s*$|[^:]*$)/.exec(start) ?? /^(.*)[\r\n]/.exec(start);
  const whole = cellsOfRun(text);
  if (whole && (!label?.[0].endsWith(":") || isMostlyOutcomes(split(label[0])))) return columnOf(whole);
  if (!label?.[1] || isMostlyOutcomes(split(label[1]))) return undefined;
  const below = cellsOfRun(text.trimStart().slice(label[0].length));
  // With a word over each cell below it, the first line holds the headings of a table.
  const [width, widthBelow] = linesOf(start, 2).map((line) => split(line).length);
  const isHeadings = width === widthBelow && width !== 1;
  const isTitle = below && (label[0].endsWith(":") || (!isHeadings && below.length > (width ?? 0) + 1));
  return isTitle ? columnOf(below, label[1].trim()) : undefined;
}

function cellsOfRun(text: string): string[] | undefined {
  const lines = linesOf(text, sampleSize);
  const rows = lines.map((line) => split(bare(line.slice(0, 2000))));
  const sample = rows.flat().slice(0, sampleSize);
  if (!sample.some(Boolean)) return undefined;
  if (areLetters(sample)) {
    const letters = bare(text).replace(/[\s,;]/g, "");
    checkRun(letters.length);
    return letters.split("");
  }

  const lengths = rows.map((row) => row.length);
  const isOneLine = lines.length === 1 && sample.length > 1;
  const isRagged = new Set(lengths).size > 1;
  const isLong = lengths.slice(0, -1).every((length) => length >= shortestRun);
  // Tables seldom have spaces for separators, so there either sign is enough.
  const isWrapped = /[\t;,]/.test(lines.join("")) ? isRagged && isLong : isRagged || isLong;
  const repeats = new Set(sample.map(keyOf)).size < sample.length;
  const isRun = isOneLine
    ? repeats || isMostlyOutcomes(sample)
    : lines.length > 1 && isWrapped && rows.every(isMostlyOutcomes);
  return isRun ? linesOf(text).flatMap((line) => split(bare(line))) : undefined;
}

export const linesOf = (text: string, most?: number) =>
  text
    .trim()
    .split(/[\r\n]\s*/, most)
    .map((line) => line.trim());

/** Without the brackets that R and Python print around a vector. */
const bare = (text: string) => text.replace(/^ *(\[\d+\] |c\(|[[(])|[\])] *$/gm, "");

function split(line: string): string[] {
  const delimiter = [..."\t;,"].find((mark) => line.includes(mark));
  const cells = line
    .trim()
    .replace(/[,;]$/, "")
    .split(delimiter ?? /\s+/);
  return cells.map((cell) => cell.trim().replace(/^(["'])(.*)\1$/, "$2"));
}

function isMostlyOutcomes(cells: string[]): boolean {
  const keys = cells.map(keyOf).filter(Boolean);
  return keys.filter(isOutcomeWord).length > 0.75 * keys.length;
}

/** A few slips among the letters still make a run, so that the reader is asked about them. */
function areLetters(tokens: string[]): boolean {
  const [first = ""] = tokens;
  if (isOutcomeWord(first.toLowerCase()) || tokens.slice(0, -1).some((token) => token.length < shortestRun))
    return false;
  if (/[.,]/.test(first)) return false;
  const isIn = (alphabet: RegExp, token: string) => token.replace(alphabet, "").length < 0.25 * token.length;
  return first !== "" && alphabets.some((alphabet) => tokens.every((token) => isIn(alphabet, token)));
}

function columnOf(cells: string[], heading = "outcome"): Grid {
  const grid = new Grid(true);
  grid.add([heading], 0);
  for (const [index, cell] of cells.entries()) grid.add([cell || "NA"], index + 1);
  return grid;
}
