import type { Column } from "./column.ts";
import { countAt, refuseN } from "./counts.ts";
import { Grid } from "./grid.ts";
import { refuseData } from "./refusals.ts";
import { type Table, tableOf } from "./table.ts";
import { arePaired, isAnswer, isTotal, keyOf, meansSuccess, namesCounts, namesShares, namesTrials } from "./words.ts";

interface Counted {
  outcomes: Column[];
  /** Where only successes are counted. */
  trials?: Column;
}

/**
 * Where the headings name outcomes and the cells count them ("yes, no" or "successes, trials" over "12, 20"), the
 * same table with a row for each count. Any other table stays as it is, as does one where `column` names one of
 * those headings, since that says its cells are observations.
 */
export function lengthened(table: Table, column = ""): Table {
  const counted = table.header ? (namedOutcomes(table) ?? crossTable(table)) : undefined;
  if (!counted || counted.outcomes.some(({ keys }) => keys.includes(keyOf(column)))) return table;
  const { outcomes, trials } = counted;
  const labels = table.columns.filter((other) => !outcomes.includes(other) && isPart(other));
  const grid = new Grid(true);
  grid.add([...labels.map((column) => column.name), "outcome", "count"], 0);
  for (const row of table.rows) {
    const line = table.grid.lines[row] ?? 0;
    const add = (outcome: string, count: number) =>
      grid.add([...labels.map((column) => column.cellAt(row)), outcome, String(count)], line);
    let sum = 0;
    for (const column of outcomes) {
      const count = countAt(table, column, row);
      add(column.name, count);
      sum += count;
    }
    if (!trials) continue;
    const total = countAt(table, trials, row);
    if (sum > total) refuseData(`Row ${line} has ${sum} successes, but only ${total} trials.`);
    add("failures", total - sum);
  }
  const long = tableOf(grid);
  const [outcome, count] = long.columns.slice(-2);
  return { ...long, skipped: table.skipped, outcome, count };
}

const isPart = ({ keys }: Column) => !keys.some((key) => isTotal(key) || namesTrials(key) || namesShares(key));

function namedOutcomes({ columns, rows }: Table): Counted | undefined {
  const numeric = columns.filter(
    (column) => column.isCounts || column.keys.some((key) => /^(successes|failures|trials)$/.test(key)),
  );
  const headings = numeric.flatMap((column) => column.keys);
  const success = numeric.find((column) => column.keys.some((key) => meansSuccess(key, headings)));
  if (!success) return undefined;
  const others = numeric.filter((column) => column !== success);
  const failure = others.find(({ keys }) => keys.some((key) => success.keys.some((word) => arePaired(key, word))));
  const trials = others.find(({ keys }) => keys.some(namesTrials));

  if (failure && failure !== trials) {
    // Numbers further left label the rows, as years do, unless the table is nothing but one row of numbers.
    const from = rows.length === 1 && numeric.length === columns.length ? 0 : Math.min(success.index, failure.index);
    return { outcomes: numeric.filter((column) => column.index >= from || column.keys.some(isAnswer)).filter(isPart) };
  }
  const holdsObservations = rows.length > 1 && success.isPlain && !success.keys.includes("successes");
  if (!trials || holdsObservations) return undefined;
  return failure ? refuseN() : { outcomes: [success], trials };
}

/** One row of numbers, or a cross-table with its corner left empty, as R and spreadsheets print them. */
function crossTable({ columns, rows }: Table): Counted | undefined {
  const [corner] = columns;
  const hasCorner = corner && (!corner.isNamed || corner.keys.includes("row labels")) && !corner.isCounts;
  const cells = hasCorner ? columns.slice(1) : rows.length === 1 ? columns : [];
  const holdsCounts = (column: Column) =>
    column.isCounts && !column.keys.some(namesCounts) && !(column.isPlain && rows.length > 2);
  const fits = cells.every(holdsCounts) && !cells.every((column) => column.isPlain);
  const outcomes = cells.filter(isPart);
  return fits && outcomes.length > 1 ? { outcomes } : undefined;
}
