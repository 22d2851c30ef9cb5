import type { Belief, Point } from "../../../wasm/api/belief.ts";
import type { Context } from "../../report/context.ts";
import { formatPlain, roundTo } from "../../report/format.ts";
import { panel } from "../../report/panel.ts";
import type { Column, Panel, Table } from "../../report/report.ts";
import { counted, sayData } from "../../report/words.ts";

/** The rows or the columns of the box. */
interface Side {
  symbol: string;
  values: number[];
  sums: Float64Array;
  picked?: number;
}

const mostColumns = 12;
const mostUnfolded = 500;
const mostTerms = 6;

/** Joint probabilities or counts of hypothetical cases, by value of p and by outcome. */
export function boxPanel(context: Context, prior: Belief): Panel {
  const { lab, scenario } = context;
  const data = context.data();
  const isObserved = data.trials > 0;
  const trials = isObserved ? data.trials : context.check("futureTrials", "future", scenario.future);
  const cases = scenario.cases === undefined ? undefined : context.check("positive", "cases", scenario.cases);
  const question = `How do the values of p and the outcomes of ${counted(trials, "trial")} go together?`;

  const built = panel({ id: "box", question }, () => {
    const { rows, rowSums, columnSums } = lab.jointTable(prior, { trials, cases });
    const format = cases ? "count" : "probability";
    // Whole numbers of cases are shown as such, without the dust of their logarithms.
    const tidy = (value = 0) => (cases ? roundTo(value, 12) : value);
    const models: Side = { symbol: "p", values: (prior.components as Point[]).map(({ p }) => p), sums: rowSums };
    const counts: Side = {
      symbol: "y",
      values: Array.from(columnSums.keys()),
      sums: columnSums,
      picked: isObserved ? data.successes : undefined,
    };

    // The books put the outcomes across the page, where a larger sample has no room for them.
    const isTurned = counts.values.length > Math.max(mostColumns, rows.length);
    const [down, across] = isTurned ? [counts, models] : [models, counts];
    const cell = (row: number, column: number) => tidy(isTurned ? rows[column]?.[row] : rows[row]?.[column]);
    const columns = across.values.map(
      (value, column): Column => ({
        label: `${across.symbol}\u00a0=\u00a0${formatPlain(value, 6)}`,
        format,
        values: down.sums.map((_, row) => cell(row, column)),
        footer: tidy(across.sums[column]),
        picked: column === across.picked,
      }),
    );
    const table: Table = {
      type: "table",
      id: "box-table",
      title: cases ? `Bayes’ box of ${counted(cases, "case")}` : "Joint probabilities of p and the successes y",
      columns: [
        { label: down.symbol, format: "plain", given: true, values: down.values, footer: "Sum" },
        ...columns,
        { label: "Sum", format, values: down.sums.map(tidy), footer: cases ?? 1 },
      ],
      picked: down.picked === undefined ? [] : [down.picked],
      folded: rows.length * columnSums.length > mostUnfolded,
    };

    const line = isTurned ? "row" : "column";
    const say = (value?: number) => context.say(tidy(value), format);
    const parts = rows.slice(0, mostTerms + 1).map((row) => row[data.successes]);
    const isShort =
      parts.length > 1 && parts.length <= mostTerms && parts.every((part) => Number.isInteger(tidy(part)));
    const total = `${cases && isShort ? `${parts.map(say).join(" + ")} = ` : ""}${say(columnSums[data.successes])}`;
    const observed = cases
      ? `Of ${counted(cases, "case")}, ${total} give ${sayData(data)}`
      : `The outcome ${sayData(data)} has probability ${total}`;
    const answer = isObserved
      ? `${observed}, and its ${line} divided by that sum is the posterior.`
      : `Before any observation, the sum for each p is its prior ${cases ? "share of the cases" : "probability"}, and the sum for each y is its prediction.`;
    return { answer, blocks: [table] };
  });
  // The fields stay when the box is refused, since they may be the way out.
  return {
    ...built,
    blocks: [{ type: "control", id: isObserved ? "box-fields" : "future-box-fields" }, ...built.blocks],
  };
}
