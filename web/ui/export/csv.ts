export type Cell = string | number | null | undefined;

/** Where a spreadsheet would see a formula begin, also one that splits its cells at semicolons or tabs. */
const formulaStart = /(^|[;\t\r\n])(?=[\s"]*[-=+@－＝＋＠])/g;

function field(cell: Cell): string {
  if (typeof cell !== "string") return Number.isNaN(cell) ? "" : String(cell ?? "").replace("Infinity", "Inf");
  const text = cell.replace(formulaStart, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Numbers keep every digit, and text stays text. NaN, null and undefined leave a cell empty. */
export const writeCsv = (rows: readonly (readonly Cell[])[]): string =>
  rows.map((row) => `${row.map(field).join()}\r\n`).join("");
