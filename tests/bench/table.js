/** Lays out { title, rows } as text. The rows' keys head the columns, and all but the first align right. */
export function formatTable({ title, rows }) {
  const fullestFirst = rows.map(Object.keys).sort((left, right) => right.length - left.length);
  const headings = [...new Set(fullestFirst.flat())];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => String(row[heading] ?? "")))];
  const widths = headings.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]));
  return [title, ...lines.map((cells) => cells.map(pad).join("  "))].join("\n");
}

export const reached = (must, goal) => (goal ? "goal" : must ? "must" : "NEITHER");

export const threeDigits = (value) => Number(value.toPrecision(3));

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
