/** Lays out { title, rows } as text. The rows' keys head the columns, and all but the first align right. */
export function formatTable({ title, rows }) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => String(row[heading] ?? "")))];
  const widths = headings.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]));
  return [title, ...lines.map((cells) => cells.map(pad).join("  "))].join("\n");
}
