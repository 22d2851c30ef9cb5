import { dsvFormat } from "d3-dsv";
import { Grid } from "./grid.ts";
import { refuseData } from "./refusals.ts";
import { linesOf, runIn } from "./runs.ts";
import { isNumber, isOutcomeWord, keyOf } from "./words.ts";

const sampleLength = 20_000;
/** Follows the text, where only a quotation mark left open can keep it from being a row of its own. */
const endMark = "\0";

/** The cells of CSV, TSV, a table set out with spaces, or a run of outcomes. */
export function gridOfText(whole: string): Grid {
  if (whole.includes("\0")) refuseData("The file is not plain text or xlsx. Save it as CSV (UTF-8) or xlsx.");
  const text = whole.replace(/^\ufeff/, "");
  const fraction = /^\s*(\d+)\s*(?:\/|of|out of)\s*(\d+)\s*$/.exec(text);
  if (fraction) return Grid.of([["successes", "trials"], fraction.slice(1)]);
  const run = runIn(text);
  if (run) return run;

  const sample = text.slice(0, sampleLength);
  const delimiter = delimiterOf(sample);
  if (delimiter) return parse(delimiter === "|" ? text.replace(/^ *\||\| *$/gm, "") : text, delimiter);
  return isSpaced(sample) ? parse(text.replace(/:? +/g, " ").replace(/^ | $/gm, ""), " ") : parse(text, "\t");
}

function parse(text: string, delimiter: string): Grid {
  const grid = new Grid();
  dsvFormat(delimiter).parseRows(`${tightened(text, delimiter)}\n${endMark}\n`, (row, index) => {
    if (row[0] === endMark) return null;
    if (row.at(-1)?.includes(endMark)) refuseData(`Row ${index + 1} opens a quotation mark that is never closed.`);
    // Two ditto marks in a column would quote every row between them.
    const isEdge = (mark = "") => mark !== " " && `${delimiter}\r\n`.includes(mark);
    if (row.some((cell) => cell.length > 2 && isEdge(cell[0]) && isEdge(cell.at(-1)) && /[\r\n]/.test(cell))) {
      refuseData(`Row ${index + 1} has a lone quotation mark, which joins it to the rows below.`);
    }
    grid.add(
      row.map((cell) => cell.trim()),
      index + 1,
    );
    return null;
  });
  return grid;
}

/** A quotation mark opens a cell only at its very start, but people type a space after the comma. */
function tightened(text: string, delimiter: string): string {
  return delimiter === " " ? text : text.replace(new RegExp(`([${delimiter}]) +"(?!")`, "g"), '$1"');
}

/** The delimiter that splits the most rows alike. Commas come last in a tie, since they also stand in numbers. */
function delimiterOf(sample: string): string | undefined {
  let best: string | undefined;
  let most = 0;
  for (const delimiter of "\t;|,") {
    const rows = dsvFormat(delimiter).parseRows(tightened(sample, delimiter));
    const lengths = rows.filter((row) => row.join("").trim()).map((row) => row.length);
    const split = lengths.filter((length) => length > 1);
    const belowTitles = lengths.length - lengths.findIndex((length) => length > 1);
    if (split.length < Math.min(2, lengths.length) || 2 * split.length < belowTitles) continue;
    const tally = new Map<number, number>();
    for (const length of split) tally.set(length, (tally.get(length) ?? 0) + 1);
    const alike = Math.max(...tally.values());
    if (alike > most) [best, most] = [delimiter, alike];
  }
  return best;
}

/** Whether spaces part columns, as in "1 yes", and not the words of one answer, as in "Strongly agree". */
function isSpaced(sample: string): boolean {
  const lines = linesOf(sample);
  const below = lines.slice(lines.length > 2 ? 1 : 0, sample.length < sampleLength ? undefined : -1);
  const rows = below.map((line) => line.split(/:? +/).map(keyOf));
  const [first = []] = rows;
  const isValue = (key = "") => !key || isNumber(key) || isOutcomeWord(key);
  return (
    first.length > 1 &&
    rows.every((row) => row.length === first.length) &&
    (isValue(first[0]) || rows.some((row) => row[0] !== first[0])) &&
    rows.every((row) => isValue(row.at(-1)))
  );
}
