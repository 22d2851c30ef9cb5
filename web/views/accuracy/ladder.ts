import type { Context } from "../../report/context.ts";
import type { Figure } from "../../report/figure.ts";
import { formatError, formatPlain } from "../../report/format.ts";
import { measure } from "../../report/measure.ts";
import { panel, refusedPanel, type Step } from "../../report/panel.ts";
import { intervalMarks, plotAxes, plotMarks, withEvent } from "../../report/plots.ts";
import type { Panel, Row, Table } from "../../report/report.ts";
import { counted } from "../../report/words.ts";
import type { Study } from "./study.ts";

export const sizeLabel = (size: number): string => `S\u00a0=\u00a0${formatPlain(size)}`;

/** The label of a small figure's axis, which has room for a long name or for what the axis leaves out. */
export const shortAxisLabel = (name: string, shortName: string, outside: number): string =>
  outside > 0 ? `${shortName} (${formatPlain(outside)} outside)` : name;

function rung(context: Context, study: Study, draws: number, exact: Row): { figure: Figure; rows: Row[] } {
  const { subject, question, intervalParts, event } = study;
  const whole = subject.kind === "count";
  const { rows, row, plot } = measure(context, subject, intervalParts ?? [question], {
    prefix: `ladder-${draws}`,
    draws,
    plot: true,
  });
  const marks = plotMarks(plot, { role: "posterior", whole });
  const [below, above] = plot.outside ?? [0, 0];
  const axes = plotAxes(
    [plot],
    shortAxisLabel(study.axisLabel, whole ? "ỹ" : context.scenario.scale, below + above),
    subject,
  );
  const { simulated } = row(question.id) ?? {};
  const estimate =
    simulated === undefined ? "" : ` It puts ${study.name} at ${context.say({ ...exact, exact: simulated })}.`;
  return {
    rows: rows.map((one) => ({
      ...one,
      label: `${one.label.replace(" interval,", "")}, ${sizeLabel(draws)}`,
      spread: exact.spread,
    })),
    figure: {
      type: "figure",
      id: `ladder-${draws}`,
      title: sizeLabel(draws),
      description: `A histogram of ${counted(draws, "draw")} under the exact distribution.${estimate}`,
      size: "small",
      x: axes.x,
      y: { ...axes.y, label: "", bare: true },
      rightY: axes.rightY && { ...axes.rightY, label: "", bare: true },
      marks: [
        // Only the band: colouring part of a wide bar would suggest hits where there may be none.
        ...(event ? withEvent([], event, "", whole) : []),
        ...marks,
        ...intervalMarks([row("lower"), row("upper")], "posterior", ""),
      ].map((mark) => ({ ...mark, label: "" })),
    },
  };
}

function errorTable(rows: Row[], { format, spread }: Row): Table {
  const column = (valueIn: (row: Row) => number | undefined) => rows.map((row) => valueIn(row) ?? Number.NaN);
  const errors = column(({ simulated = Number.NaN, exact }) => simulated - (exact ?? Number.NaN));
  return {
    type: "table",
    id: "ladder-errors",
    title: "Each estimate’s error",
    folded: true,
    columns: [
      { label: "Quantity", values: rows.map(({ label }) => label), given: true },
      { label: "Estimate", values: column(({ simulated }) => simulated), format, spread, simulated: true },
      { label: "Error", values: errors, format: "signed", spread },
      { label: "Standard error", values: column(({ standardError }) => standardError), spread },
    ],
  };
}

export interface Ladder {
  rows: Row[];
  /** Quotes the errors that the rows have so far. */
  panel(): Panel;
}

/** One run seen at each size, as in the chapter's Figure 7.11. */
export function* ladderOf(context: Context, study: Study, exact: Row): Generator<Step, Ladder> {
  const heading = { id: "ladder", question: `How close do S draws come to ${study.name}?` };
  const rungs: ReturnType<typeof rung>[] = [];
  try {
    for (const draws of study.sizes) {
      rungs.push(rung(context, study, draws, exact));
      yield { done: 0 };
    }
  } catch (error) {
    const refused = refusedPanel(heading, error);
    return { rows: [], panel: () => refused };
  }
  const rows = (rungs[0]?.rows ?? []).flatMap((_, part) => rungs.flatMap((one) => one.rows[part] ?? []));
  const build: Parameters<typeof panel>[1] = () => {
    const own = rows.filter(({ id, standardError }) => id.endsWith(study.question.id) && standardError !== undefined);
    const errors = [...new Set([own[0], own.at(-1)])].flatMap((row) =>
      row
        ? `${row.standardError ? formatError(row.standardError) : "practically 0"} with ${counted(row.draws ?? 0, "draw")}`
        : [],
    );
    const answer =
      exact.exact === null
        ? `It ${exact.reason}.`
        : `It is exactly ${context.say(exact)}${errors.length > 0 ? `, and its estimate’s standard error is ${errors.join(" and ")}` : ""}.`;
    return {
      answer,
      blocks: [
        { type: "gallery", id: "ladder-figures", title: "Histograms", figures: rungs.map(({ figure }) => figure) },
        { type: "results", id: "ladder-results", title: "The estimate at each size", rows },
        errorTable(rows, exact),
      ],
    };
  };
  return { rows, panel: () => panel(heading, build) };
}
