import { allOf, m, percent, sentences, type Text } from "../../../../messages/text.ts";
import type { Axis, Figure } from "../../../model/report/figure.ts";
import { partNames } from "../../../model/report/recipe.ts";
import type { Block, Panel, Row } from "../../../model/report/report.ts";
import { reasonOf, scaleNames } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { lineOf } from "../../report/lines.ts";
import { measure } from "../../report/measure.ts";
import { failedPanel, panel, type Step } from "../../report/panel.ts";
import { drawsOutside, intervalMarks, plotAxes, plotMarks, withEvent } from "../../report/plots.ts";
import type { Target } from "./target.ts";

export const sizeLabel = (size: number): Text => m("accuracy.size", { size });

/** The label of a small figure's axis, which has room for a long name or for what the axis leaves out. */
export const shortAxisLabel = (name: Text, shortName: Text, outside: number): Pick<Axis, "label" | "unfittedLabel"> =>
  outside > 0
    ? { label: m("accuracy.outside", { shortName, outside }), unfittedLabel: shortName }
    : { label: name, unfittedLabel: name };

const sayPart = (part: number, { interval }: Target) =>
  m("accuracy.part", {
    level: percent(interval.level),
    part: [partNames.lower, partNames.upper, partNames.width][part] ?? "",
  });

function atSize(context: Context, target: Target, draws: number, exact: Row): { figure: Figure; rows: Row[] } {
  const { subject, question, intervalParts, event } = target;
  const whole = subject.kind === "count";
  const { rows, row, plot } = measure(context, subject, intervalParts ?? [question], {
    prefix: `ladder-${draws}`,
    draws,
    plot: true,
  });
  const marks = plotMarks(plot, { role: "posterior", whole });

  const axes = plotAxes([plot], "", subject);
  const { simulated } = row(question.id) ?? {};
  const estimate =
    simulated === undefined
      ? ""
      : m("accuracy.estimate", { name: target.name, value: context.say({ ...exact, exact: simulated }) });
  return {
    rows: rows.map((one, part) => ({
      ...one,
      label: m("accuracy.atSize", { label: intervalParts ? sayPart(part, target) : one.label, size: sizeLabel(draws) }),
      spread: exact.spread,
    })),
    figure: {
      type: "figure",
      id: `ladder-${draws}`,
      title: sizeLabel(draws),
      description: sentences(m("accuracy.histogram", { draws }), estimate),
      size: "small",
      x: {
        ...axes.x,

        ...shortAxisLabel(target.axisLabel, whole ? "ỹ" : scaleNames[context.scenario.scale], drawsOutside([plot])),
      },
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

function errorTable(rows: Row[], { format, spread }: Row): Block {
  const column = (valueIn: (row: Row) => number | undefined) => rows.map((row) => valueIn(row) ?? Number.NaN);
  const errors = column(({ simulated = Number.NaN, exact }) => simulated - (exact ?? Number.NaN));
  return {
    type: "table",
    id: "ladder-errors",
    title: m("accuracy.eachEstimatesError"),
    folded: true,
    columns: [
      { label: m("accuracy.quantity"), values: rows.map(({ label }) => label), given: true },
      {
        label: m("accuracy.estimateLabel"),
        values: column(({ simulated }) => simulated),
        format,
        spread,
        simulated: true,
      },
      { label: m("accuracy.error"), values: errors, format: "signed", spread },
      { label: m("accuracy.standardError"), values: column(({ standardError }) => standardError), spread },
    ],
  };
}

export interface Ladder {
  rows: Row[];
  /** Quotes the errors that the rows have so far. */
  panel(): Panel;
}

/** One run seen at each size, as in the chapter's Figure 7.11. */
export function* ladderOf(context: Context, target: Target, exact: Row): Generator<Step, Ladder> {
  const heading = { id: "ladder", question: m("accuracy.question", { name: target.name }) };
  const atSizes: ReturnType<typeof atSize>[] = [];
  try {
    for (const draws of target.sizes) {
      atSizes.push(atSize(context, target, draws, exact));
      yield { done: 0 };
    }
  } catch (error) {
    const refused = failedPanel(heading, error);
    return { rows: [], panel: () => refused };
  }
  const rows = (atSizes[0]?.rows ?? []).flatMap((_, part) => atSizes.flatMap((one) => one.rows[part] ?? []));
  const build: Parameters<typeof panel>[1] = () => {
    const own = rows.filter(({ id, standardError }) => id.endsWith(target.question.id) && standardError !== undefined);
    const lines = rows.flatMap((row) => (row.id.endsWith(target.question.id) && lineOf(row)) || []);
    const errors = [...new Set([own[0], own.at(-1)])].flatMap((row) =>
      row
        ? m("accuracy.errorWith", {
            error: row.standardError ? { standardError: row.standardError } : m("accuracy.tiny"),
            draws: row.draws ?? 0,
          })
        : [],
    );
    const answer =
      exact.exact === null
        ? m("accuracy.noValue", { reason: reasonOf(exact) })
        : m("accuracy.answer", { exact: context.say(exact), hasErrors: errors.length > 0, errors: allOf(errors) });
    return {
      answer,
      blocks: [
        {
          type: "gallery",
          id: "ladder-figures",
          title: m("accuracy.histograms"),
          figures: atSizes.map(({ figure }) => figure),
        },
        { type: "results", id: "ladder-results", title: m("accuracy.estimateAtEach"), rows, lines },
        errorTable(rows, exact),
      ],
    };
  };
  return { rows, panel: () => panel(heading, build) };
}
