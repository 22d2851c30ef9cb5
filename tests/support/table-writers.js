// Writes a table, given as its headings and its rows, as each program does. A missing cell is null.
import { writeXlsx } from "hucre/xlsx";

const lines = (rows, delimiter, end = "\n") => rows.map((cells) => cells.join(delimiter) + end).join("");
const quoted = (text, escaped = '""') => `"${text.replaceAll('"', escaped)}"`;
const quotedIfNeeded = (delimiter) => (cell) => (/["\n]/.test(cell) || cell.includes(delimiter) ? quoted(cell) : cell);

function inR(delimiter, { corner = true, rowNames = true, decimal = ".", escaped } = {}) {
  const cellOf = (cell) =>
    cell === null ? "NA" : typeof cell === "string" ? quoted(cell, escaped) : String(cell).replace(".", decimal);
  return (headings, rows) => {
    const top = [...(rowNames && corner ? [""] : []), ...headings];
    const body = rows.map((cells, index) => [...(rowNames ? [String(index + 1)] : []), ...cells]);
    return lines(
      [top, ...body].map((cells) => cells.map(cellOf)),
      delimiter,
    );
  };
}

const plainly =
  (delimiter, { index = false, decimal = ".", end = "\n", start = "" } = {}) =>
  (headings, rows) => {
    const cellOf = (cell) =>
      quotedIfNeeded(delimiter)(typeof cell === "number" ? String(cell).replace(".", decimal) : (cell ?? ""));
    const all = [headings, ...rows].map((cells, row) => [...(index ? [row ? row - 1 : ""] : []), ...cells]);
    return (
      start +
      lines(
        all.map((cells) => cells.map(cellOf)),
        delimiter,
        end,
      )
    );
  };

export const writers = {
  "write.csv": inR(","),
  "write.csv without row names": inR(",", { rowNames: false }),
  "write.csv2": inR(";", { decimal: "," }),
  "write.table": inR(" ", { corner: false, escaped: '\\"' }),
  "write.table with commas": inR(",", { corner: false, escaped: '\\"' }),
  "write.table with tabs": inR("\t", { corner: false, escaped: '\\"' }),
  to_csv: plainly(",", { index: true }),
  "to_csv without the index": plainly(","),
  "a spreadsheet's CSV": plainly(",", { end: "\r\n", start: "\ufeff" }),
  "a European spreadsheet's CSV": plainly(";", { end: "\r\n", decimal: "," }),
  "pasted cells": plainly("\t"),
  "a workbook": (headings, rows) => writeXlsx({ sheets: [{ name: "Sheet1", rows: [headings, ...rows] }] }),
};

/** R's print(table(…)): right-aligned columns under a line that names the variable, or under an empty one. */
export function printTable(variable, levels, rows) {
  const all =
    rows[0].label === undefined
      ? [levels, rows[0].counts]
      : [[variable && "group", ...levels], ...rows.map(({ label, counts }) => [`  ${label}`, ...counts])];
  const widths = all[0].map((_, column) => Math.max(...all.map((cells) => String(cells[column]).length)));
  const indent = rows[0].label === undefined ? "" : " ".repeat(widths[0]);
  return `${indent}${variable}\n${lines(
    all.map((cells) => cells.map((cell, column) => String(cell).padStart(widths[column]))),
    " ",
    " \n",
  )}`;
}
