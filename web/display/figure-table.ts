import type { Figure, Mark, Values } from "../report/figure.ts";
import type { Table } from "../report/report.ts";

/** A mark as rows: where each starts and ends along x, and its height. */
function rowsOf(mark: Mark): [from: Values, to: Values, height: Values] {
  switch (mark.kind) {
    case "line":
    case "area":
    case "region":
    case "dots":
    case "cloud":
      return [mark.x, [], mark.y];
    case "bars":
      return [mark.lower, mark.upper, mark.y];
    case "interval":
      return [mark.pieces.map(([lower]) => lower), mark.pieces.map(([, upper]) => upper), []];
    case "rule":
      return [[mark.x], [], []];
    case "level":
      return [[Number.NaN], [], [mark.y]];
    default:
      return [[], [], []];
  }
}

/** The numbers that a figure draws. Marks that only pick out part of another are left out. */
export function figureTable(figure: Figure): Table {
  const marks = figure.marks.filter(({ role, label }) => label || (role !== "event" && role !== "guide"));
  const rows = marks.flatMap((mark) => {
    const [from, to, height] = rowsOf(mark);
    const axis = mark.onRight && figure.rightY ? `, ${figure.rightY.label.toLowerCase()}` : "";
    const name = `${mark.label || (mark.simulated ? "Simulated" : "Exact")}${mark.kind === "interval" ? " (ends)" : axis}`;
    return Array.from(from, (start, index) => ({ name, numbers: [start, to[index], height[index]] }));
  });
  const column = (index: number) => Float64Array.from(rows, ({ numbers }) => numbers[index] ?? Number.NaN);
  const [least, most] = figure.x.domain;
  const across = {
    format: figure.x.whole ? "plain" : "number",
    spread: figure.x.log ? undefined : most - least,
  } as const;
  return {
    type: "table",
    id: `${figure.id}-numbers`,
    title: `Numbers in the figure “${figure.title}”`,
    columns: [
      { label: "Mark", values: rows.map(({ name }) => name) },
      { label: figure.x.label || "x", values: column(0), ...across },
      { label: "Up to", values: column(1), ...across },
      { label: figure.y.label || "y", values: column(2) },
    ],
  };
}
