import { m, sentences, type Text } from "../../../messages/text.ts";
import type { Translator } from "../../../messages/translator.ts";
import type { Axis, Figure, Mark } from "../report/figure.ts";
import type { Block, Column, Report, Row } from "../report/report.ts";
import { shownPanels } from "../report/show.ts";
import { type Hidden, hiddenIn } from "../scenario/hidden.ts";
import { statementOf } from "./statement.ts";

const staysWith = (hidden: Hidden) => (part: Pick<Column, "given" | "simulated">) =>
  part.given || (hidden === "exact" && part.simulated);

// Errors and ordinary ranges go too, since they are worked out from the exact value. So is an interval's content.
const concealRow = ({ id, label, format, spread, simulated, hits, draws, source }: Row, hidden: Hidden): Row => ({
  id,
  label,
  format,
  draws,
  exact: null,
  hidden: true,
  ...(hidden === "exact" &&
    simulated !== undefined &&
    source?.quantity.kind !== "content" && { simulated, hits, spread }),
});

/** A vertical axis that is fitted to these marks alone, and has no scale to be read. */
function refitted(axis: Axis, marks: Mark[]): Axis {
  if (axis.bare || axis.names) return axis;
  const heights = marks
    .flatMap((mark) => ("y" in mark ? (typeof mark.y === "number" ? mark.y : Array.from(mark.y)) : []))
    .filter(Number.isFinite);
  const most = heights.reduce((most, height) => Math.max(most, height), 0);
  const isLevel = marks.some(({ kind }) => kind === "level");
  if (axis.log) return { ...axis, bare: true, domain: [(most || 1) / 100, (most || 1) * (isLevel ? 100 : 2)] };
  // A curve that shoots up at an end stays cut off where it was.
  const top = Math.min(1.15 * most, axis.domain[1]) || 1;
  return { ...axis, bare: true, domain: isLevel ? [most - 1, most + 1] : [0, top] };
}

function concealFigure(figure: Figure, hidden: Hidden, isUpdated: boolean): Figure {
  const columns = figure.columns?.map((column) => concealColumn(column, hidden));
  if (figure.given)
    return { ...figure, columns, marks: figure.marks.filter(({ simulated }) => !simulated || hidden === "exact") };
  // A prior that is not updated, or that is being simulated, is itself the result.
  const isPriorGiven = isUpdated && !figure.marks.some(({ role, simulated }) => role === "prior" && simulated);
  const isGiven = ({ kind, role, simulated }: Mark) =>
    !simulated &&
    (role === "prior"
      ? isPriorGiven
      : role === "event"
        ? kind === "band" || kind === "pill"
        : role === "likelihood" || role === "data");
  const marks = figure.marks.filter((mark) => staysWith(hidden)({ given: isGiven(mark), ...mark }));
  // The label of an axis with no scale names what is drawn on it.
  const y = figure.y.bare ? { ...figure.y, label: "" } : figure.y;
  const concealed = { ...figure, marks, y, columns, hidden: true, description: m("hidden.figure") };
  if (hidden === "exact" || marks.length === figure.marks.length) return concealed;

  // Axes that were fitted to the hidden marks would show where they lie. A view that leaves curves fits x to them.
  const { unfitted = figure.x.domain, label, unfittedLabel = label } = figure.x;
  const hasCurves = marks.some((mark) => "y" in mark);
  const range = hasCurves ? {} : unfitted === "bare" ? { bare: true } : { domain: unfitted };
  const [onRight, onLeft] = [marks.filter((mark) => mark.onRight), marks.filter((mark) => !mark.onRight)];
  return {
    ...concealed,
    x: { ...figure.x, ...range, label: unfittedLabel },
    y: refitted(y, onLeft),
    rightY: figure.rightY && onRight.length > 0 ? refitted(figure.rightY, onRight) : undefined,
  };
}

function concealColumn(column: Column, hidden: Hidden): Column {
  const rows = Array.isArray(column.given) ? column.given : [];
  if (rows.length === 0 && staysWith(hidden)(column)) return column;
  const { label, format, values } = column;
  const blank = typeof values[0] === "number" ? Number.NaN : "";
  const shown = Array.from({ length: values.length }, (_, row) => (rows.includes(row) ? values[row] : blank));
  return { label, format, values: shown as Column["values"] };
}

function concealBlock(block: Block, hidden: Hidden, { updates, scenario }: Report): Block | [] {
  const isUpdated = updates.length > 0;
  switch (block.type) {
    case "figure":
      return concealFigure(block, hidden, isUpdated);
    case "gallery":
      return { ...block, figures: block.figures.map((figure) => concealFigure(figure, hidden, isUpdated)) };
    case "results":
      return block.isSelective && !scenario.ask
        ? []
        : { ...block, rows: block.rows.map((row) => concealRow(row, hidden)) };
    case "table": {
      const columns = block.columns.map((column) => concealColumn(column, hidden));
      return block.columns.some(staysWith(hidden)) ? { ...block, columns, picked: undefined, opensAt: undefined } : [];
    }
    case "note":
      return block.given ? block : [];
    case "derivation":
      return [];
    case "control":
      return block;
  }
}

/** What a reader has to go on, which the hidden answer would have said. A homework sheet says it already. */
function givens(report: Report, { say }: Translator): Text {
  if (report.scenario.ask) return "";
  const { model, data } = statementOf(report);

  return sentences(...[...model, ...data].filter((sentence) => say(sentence).length <= maxGivenLength));
}

/** A longer sentence, such as a list of a hundred values, would push the picture off the screen. */
const maxGivenLength = 300;

/** The report without its hidden results, so that nothing drawn, spoken or exported from it can give them away. */
export function conceal(report: Report, translator: Translator, hidden = hiddenIn(report.scenario)): Report {
  if (!hidden) return report;
  const [first] = shownPanels(report.panels, report.scenario.show);
  const panels = report.panels.map((panel) => ({
    ...panel,
    answer: panel.id === first?.id ? givens(report, translator) : "",
    blocks: panel.blocks.flatMap((block) => concealBlock(block, hidden, report)),
  }));
  return {
    scenario: report.scenario,
    panels,
    rows: report.rows.map((row) => concealRow(row, hidden)),
    updates: [],
    prior: report.prior && { figure: report.prior.figure },
    lastDraw: hidden === "exact" ? report.lastDraw : undefined,
  };
}
