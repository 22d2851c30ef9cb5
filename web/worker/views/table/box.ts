import { roundTo } from "../../../../messages/numbers.ts";
import { m, plain, styled, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import { pointsOf } from "../../../model/families/point.ts";
import type { Figure } from "../../../model/report/figure.ts";
import type { Block, Column, Panel, Table } from "../../../model/report/report.ts";
import { sayData, theSymbol } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { panel } from "../../report/panel.ts";

/** The rows or the columns of the box. */
interface Side {
  heading: Text;
  values: number[];
  name(value: number): Text;
  sums: Float64Array;
  picked?: number;
}

const maxColumns = 12;
/** A heat map of more cells would have several to a pixel. */
const maxCells = 12_000;
const maxWrittenCells = 150;
const maxTerms = 6;

const sayTotal = (terms: Text[], total: Text) =>
  m("table.total", { terms: terms.reduce((left, right) => m("words.relation", { left, sign: "+", right })), total });

/** Joint probabilities or counts of hypothetical cases, by value of p and by outcome. */
export function boxPanel(context: Context, prior: Belief): Panel {
  const { lab, scenario } = context;
  const data = context.data();
  const isObserved = data.trials > 0;
  const trials = isObserved ? data.trials : context.check("futureTrials", "future", scenario.future);
  const cases = scenario.cases === undefined ? undefined : context.check("positive", "cases", scenario.cases);
  const question = m("table.box");

  const built = panel({ id: "box", question, half: true }, () => {
    const { rows, rowSums, columnSums } = lab.jointTable(prior, { trials, cases });
    const format = cases ? "count" : "probability";
    // Whole numbers of cases are shown as such, without the dust of their logarithms.
    const tidy = (value = 0) => (cases ? roundTo(value, 12) : value);
    const models: Side = {
      heading: theSymbol,
      name: (value) => m("table.heading", { value: plain(value, 6) }),
      values: pointsOf(prior).map(({ p }) => p),
      sums: rowSums,
    };
    const counts: Side = {
      heading: m("update.successes"),
      name: (successes) => m("table.outcomeName", { successes, trials }),
      values: Array.from(columnSums.keys()),
      sums: columnSums,
      picked: isObserved ? data.successes : undefined,
    };

    // The books put the outcomes across the page, where a larger sample has no room for them.
    const isTurned = counts.values.length > Math.max(maxColumns, rows.length);
    const [down, across] = isTurned ? [counts, models] : [models, counts];
    const cell = (row: number, column: number) => tidy(isTurned ? rows[column]?.[row] : rows[row]?.[column]);
    const columns = across.values.map(
      (value, column): Column => ({
        label: across.name(value),
        format,
        values: down.sums.map((_, row) => cell(row, column)),
        footer: tidy(across.sums[column]),
        picked: column === across.picked,
      }),
    );
    const table: Block & Table = {
      type: "table",
      id: "box-table",
      title: cases ? m("table.boxOf", { cases }) : m("table.joint"),
      columns: [
        { label: down.heading, format: "plain", given: true, values: down.values, footer: m("words.sum") },
        ...columns,
        { label: m("words.sum"), format, values: down.sums.map(tidy), footer: cases ?? 1 },
      ],
      picked: down.picked === undefined ? [] : [down.picked],
      folded: cases === undefined || rows.length * columnSums.length > maxWrittenCells,
    };

    const say = (value?: number) => context.say(tidy(value), format);
    const parts = rows.slice(0, maxTerms + 1).map((row) => row[data.successes]);
    const isShort = parts.length > 1 && parts.length <= maxTerms && parts.every((part) => Number.isInteger(tidy(part)));
    const total =
      cases && isShort ? sayTotal(parts.map(say), say(columnSums[data.successes])) : say(columnSums[data.successes]);
    const observed = cases
      ? m("table.ofCases", { cases, total, data: sayData(data) })
      : m("table.outcome", { data: sayData(data), total });
    const answer = isObserved ? m("table.boxAnswer", { observed }) : m("table.boxBefore", { hasCases: !!cases });
    const texts =
      rows.length * columnSums.length <= maxWrittenCells
        ? rows.map((row) => Array.from(row, (value) => styled(tidy(value), { format }, 2))).reverse()
        : undefined;
    const figure: Figure = {
      type: "figure",
      id: "box-figure",
      title: table.title,
      description: answer,
      x: {
        label: m("table.outcomes", { trials }),
        domain: [-0.5, trials + 0.5],
        whole: true,
        ...(trials <= 3 && { names: counts.values.map(counts.name) }),
      },
      y: { label: "", domain: [-0.5, rows.length - 0.5], names: models.values.map(models.name).reverse() },
      marks: [{ kind: "cells", rows: rows.toReversed(), texts, pickedColumn: counts.picked, role: "posterior" }],
      columns: table.columns,
    };
    return { answer, blocks: [rows.length * columnSums.length <= maxCells && figure, table] };
  });
  // The fields stay when the box is refused, since they may be the way out.
  return {
    ...built,
    blocks: [...built.blocks, { type: "control", id: isObserved ? "box-fields" : "future-box-fields" }],
  };
}
