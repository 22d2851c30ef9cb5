import Papa from "papaparse";
import { m } from "../messages/text.ts";
import { throwError } from "./errors.ts";
import { phraseIn, runIn, wrappedTallyIn } from "./runs.ts";
import { chunksOf, type Sheet } from "./sheet.ts";
import { isNote, isOutcomeWord, keyOf, looksNumeric } from "./words.ts";

const sampleLength = 50_000;
/** Commas come last, since they also stand in numbers and a tie goes to the first. */
const delimiters = ["\t", ";", "|", ","];
/** The opening lines up to an empty one, which may describe the data below. */
const paragraph = /^(?:.+(?:\r?\n|\r(?!\n))){1,29}?[ \t]*[\r\n]/;

/** The cells of CSV, TSV, a table set out with spaces, or outcomes typed along a line. */
export function sheetOfText(whole: string): Sheet {
  if (whole.includes("\0")) throwError(m("reader.notText"));
  // R Markdown puts "##" before each line of its output.
  const text = whole.replace(/^\ufeff/, "").replace(/^\s*##.*[\r\n]+##/.test(whole) ? /^## ?/gm : /^$/, "");
  const typed = phraseIn(text) ?? wrappedTallyIn(text) ?? runIn(text);
  if (typed) return typed;

  // What is quoted says nothing of the delimiter, and may run over several lines.
  const sample = text.slice(0, sampleLength).replace(/(?<=^|[\t;|, ])"(?:\\"(?![\t;|,\r\n])|[^"]|"")*"/gm, '""');
  const plain = sample.replace(/(?<=(: |^(yes|no) +)\d{1,3}),(?=\d{3} *$)/gim, "");
  const linesOf = (part: string) => {
    const all = part.split(/[\r\n]+/, 200).filter((line) => /[^\s`]/.test(line) && !isNote(keyOf(line)));
    return text.length > sampleLength && all.length > 1 ? all.slice(0, -1) : all;
  };
  const lines = linesOf(plain);
  const delimiter = delimiterOf(lines) ?? (isSpaced(lines) ? " " : undefined);
  const below = linesOf(plain.replace(paragraph, ""));
  if (delimiter || 2 * below.length <= lines.length || !isSpaced(below))
    return { isSpaced: delimiter === " ", chunks: () => rowsOf(text, delimiter ?? "\t") };
  // Each line of the paragraph stays one cell, so that it is set aside as a title.
  const titled = text.replace(paragraph, (prose) => prose.replaceAll('"', '""').replace(/\S.*/g, '"$&"'));
  return { isSpaced: true, chunks: () => rowsOf(titled, " ") };
}

/** Papa Parse judges by the first lines, so it is asked again below each one that may be a title. */
function delimiterOf(lines: string[]): string | undefined {
  const parted = lines.filter((line) => /[\t;|,]/.test(line));
  if (2 * parted.length <= lines.length - Math.min(lines.indexOf(parted[0] ?? ""), parted.length - 1)) return undefined;
  const guesses = parted.slice(0, Math.max(1, Math.min(20, parted.length - 1))).flatMap((_, start) => {
    const window = parted.slice(start, start + 10).join("\n");
    const { data, meta, errors } = Papa.parse<string[]>(window, { delimitersToGuess: delimiters });
    const isEven = data.slice(1).every((row) => row.length === data[1]?.length) && (data[0]?.length ?? 0) > 1;
    return errors.some(({ type }) => type === "Delimiter") ? [] : { delimiter: meta.delimiter, isEven };
  });
  return (guesses.find(({ isEven }) => isEven) ?? guesses[0])?.delimiter;
}

/** Whether spaces part columns, as in "1 yes", and not the words of one answer, as in "Strongly agree". */
function isSpaced(lines: string[]): boolean {
  const all = lines.map((line) => line.trim().split(/:? +/).map(keyOf));
  // Above the last row's like may stand a title and a heading, as R prints them.
  const rows = all.filter((row, index) => index > 1 || row.length === all.at(-1)?.length);
  const [first = []] = rows;
  const isValue = (key = "") => !key || key === '""' || looksNumeric(key) || isOutcomeWord(key);
  const areLabelsDistinct = new Set(rows.map(([label]) => label)).size === rows.length;
  const isHeadedAlike = rows.length === all.length || areLabelsDistinct || rows[0] === all[1];
  const body = rows.slice(rows.length > 1 ? 1 : 0);
  return (
    first.length > 1 &&
    isHeadedAlike &&
    2 * rows.filter((row) => row.length === first.length).length > rows.length &&
    (isValue(first[0]) || rows.some((row) => row[0] !== first[0]) || rows.length === 1) &&
    first.some((_, column) => body.every((row) => isValue(row[column])))
  );
}

/** Takes away what people and programs put round their cells, which a CSV parser would take for data. */
function tidied(slice: string, delimiter: string): string {
  const text = slice.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  if (delimiter === " ") return text.replace(/:? +/g, " ").replace(/^ | $/gm, "");
  const cells = delimiter === "|" ? text.replace(/^ *\||\| *$/gm, "") : text;
  return cells.includes(' "') ? cells.replace(new RegExp(`([${delimiter}]) +"(?!")`, "g"), '$1"') : cells;
}

/** R escapes a quotation mark with a backslash, and a pasted cell that only opens with a quotation is not quoted. */
function requoted(text: string, delimiter: string): string {
  const opening = new RegExp(`(?<=^|[${delimiter}])"([^"\n${delimiter}]*)"(?= *[^\\s"${delimiter}])`, "gm");
  return text.includes('\\"') ? text.replaceAll('\\"', '""') : text.replace(opening, "$1");
}

function rowsOf(text: string, delimiter: string): ReturnType<Sheet["chunks"]> {
  const parse = (cells: string) => {
    let parsed!: Papa.ParseResult<string[]>;
    // Given no callback, Papa Parse would hold on to a second list of the rows.
    const chunk = (result: typeof parsed) => (parsed = result);
    Papa.parse(cells, { delimiter, newline: "\n", chunk } as Papa.ParseConfig);
    return parsed;
  };
  // Two ditto marks in a column would quote every row between them.
  const isDitto = (cell: string) =>
    cell.includes("\n") && cell.length > 2 && [cell[0], cell.at(-1)].every((end) => end === "\n" || end === delimiter);
  let before = 0;
  return chunksOf(text, /\n|\r(?!\n)/g, (slice, isLast) => {
    const cells = tidied(slice, delimiter);
    let { data, errors } = parse(cells);
    if (errors.length > 0) ({ data, errors } = parse(requoted(cells, delimiter)));
    if (errors[0]?.code === "MissingQuotes" && !isLast) return undefined;
    const faulty = errors[0]?.row ?? (/"[\n\t;|,]/.test(cells) ? data.findIndex((row) => row.some(isDitto)) : -1);
    if (faulty >= 0) throwError(m("reader.openQuote", { row: before + faulty + 1 }));
    before += data.length;
    return data;
  });
}
