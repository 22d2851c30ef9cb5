/** Some rows in turn, empty ones included, and how much of the sheet has come with them, from 0 to 1. */
export interface Chunk {
  rows: string[][];
  done: number;
}

/** A grid of cells. It comes in chunks, since a large one would not fit in memory as strings. */
export interface Sheet {
  name?: string;
  chunks(): Iterable<Chunk>;
  /** Its first row is a heading that the reader made, and counts as row 0. */
  isHeaded?: boolean;
  /** Spaces part its cells, so a row with too few may have lost any of them. */
  isSpaced?: boolean;
  isHidden?: boolean;
  hiddenRows?: number;
}

export const sheetOf = (rows: string[][]): Sheet => ({ chunks: () => [{ rows, done: 1 }] });

/** The first and the last slice are long, to hold the headings and the totals. A short one's rows are soon collected. */
const [longSlice, shortSlice] = [2 ** 17, 2 ** 13];

/** Parses text in slices that end at a `boundary`. Where `parse` gives nothing, it is tried on a longer slice. */
export function* chunksOf(
  text: string,
  boundary: RegExp,
  parse: (slice: string, isLast: boolean) => string[][] | undefined,
): Generator<Chunk> {
  for (let [start, length] = [0, longSlice]; start < text.length; ) {
    boundary.lastIndex = start + length;
    const end = start + length + longSlice < text.length && boundary.test(text) ? boundary.lastIndex : text.length;
    const rows = parse(text.slice(start, end), end === text.length);
    if (rows) yield { rows, done: end / text.length };
    // The parser's own objects outlive a quick collection of garbage, and would keep the rows alive with them.
    if (rows) rows.length = 0;
    [start, length] = rows ? [end, shortSlice] : [start, 2 * length];
  }
}
