import type { Figure, Mark } from "../report/figure.ts";
import type { Block, Column, Report, Row } from "../report/report.ts";
import { sayBelief, sayData } from "../report/words.ts";
import type { Scenario } from "../scenario/schema.ts";

/** "posterior" hides every result. "exact" leaves the simulated ones. */
export type Hidden = "posterior" | "exact";

/** Homework starts with its results hidden. */
export function hiddenIn({ hide, ask }: Scenario): Hidden | undefined {
  return hide === "nothing" ? undefined : (hide ?? (ask && "posterior"));
}

const staysWith = (hidden: Hidden) => (part: { given?: boolean; simulated?: boolean }) =>
  part.given || (hidden === "exact" && part.simulated);

// Errors and ordinary ranges go too, since they are worked out from the exact value.
const concealRow = ({ id, label, format, spread, simulated, hits, draws }: Row, hidden: Hidden): Row => ({
  id,
  label,
  format,
  draws,
  exact: null,
  hidden: true,
  ...(hidden === "exact" && simulated !== undefined && { simulated, hits, spread }),
});

function concealFigure(figure: Figure, hidden: Hidden, isUpdated: boolean): Figure {
  if (figure.given) return figure;
  // A prior that is not updated, or that is being simulated, is itself the result.
  const isPriorGiven = isUpdated && !figure.marks.some(({ role, simulated }) => role === "prior" && simulated);
  const isGiven = ({ kind, role, simulated }: Mark) =>
    !simulated &&
    (role === "prior" ? isPriorGiven : role === "event" ? kind === "band" : role === "likelihood" || role === "data");
  const marks = figure.marks.filter((mark) => staysWith(hidden)({ given: isGiven(mark), ...mark }));
  // The label of an axis with no scale names what is drawn on it.
  const y = figure.y.bare ? { ...figure.y, label: "" } : figure.y;
  const x =
    hidden === "exact" ? figure.x : { ...figure.x, label: figure.x.label.replace(/ \(\S+ draws? beyond.*/, "") };
  const concealed = { ...figure, marks, x, y, hidden: true, description: "Its results are hidden." };
  if (marks.some((mark) => "y" in mark)) return concealed;
  // Axes that were fitted to the hidden marks would show where they lie.
  const isOfShares = !x.log && !x.names && x.domain[0] >= 0 && x.domain[1] <= 1;
  const domain = x.unfitted ?? (isOfShares ? [0, 1] : x.domain);
  return { ...concealed, x: { ...x, domain }, y: { ...y, bare: !y.names }, rightY: undefined };
}

function concealBlock(block: Block, hidden: Hidden, isUpdated: boolean): Block | [] {
  switch (block.type) {
    case "figure":
      return concealFigure(block, hidden, isUpdated);
    case "gallery":
      return { ...block, figures: block.figures.map((figure) => concealFigure(figure, hidden, isUpdated)) };
    case "results":
      return { ...block, rows: block.rows.map((row) => concealRow(row, hidden)) };
    case "table": {
      const stays = staysWith(hidden);
      const blank = ({ label, values }: Column) => ({
        label,
        values: new Float64Array(values.length).fill(Number.NaN),
      });
      const columns = block.columns.map((column) => (stays(column) ? column : blank(column)));
      return block.columns.some(stays) ? { ...block, columns, picked: undefined } : [];
    }
    case "note":
      return block.given ? block : [];
    case "derivation":
      return [];
    case "control":
      return block;
  }
}

/** What a reader has to go on, which the hidden answer would have said. */
const givens = ({ updates }: Report) =>
  updates.length > 2
    ? ""
    : updates.map(({ prior, data }) => `Prior: ${sayBelief(prior)}. Data: ${sayData(data)}.`).join(" ");

/** The report without its hidden results, so that nothing drawn, spoken or exported from it can give them away. */
export function conceal(report: Report, hidden = hiddenIn(report.scenario)): Report {
  if (!hidden) return report;
  const panels = report.panels.map((panel, index) => ({
    ...panel,
    answer: index === 0 ? givens(report) : "",
    blocks: panel.blocks.flatMap((block) => concealBlock(block, hidden, report.updates.length > 0)),
  }));
  return { scenario: report.scenario, panels, rows: report.rows.map((row) => concealRow(row, hidden)), updates: [] };
}
