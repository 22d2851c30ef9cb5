import { LabError } from "../errors.ts";
import { type Column, mostValues } from "./column.ts";
import { mayHoldCounts } from "./counts.ts";
import { AmbiguousData, listed, quoted, refuseChoice, refuseData } from "./refusals.ts";
import { type Table, tableOf } from "./table.ts";
import { isNumber, keyOf } from "./words.ts";
import type { Sheet } from "./workbook.ts";

export const namesOf = (named: { name: string }[]) => named.map(({ name }) => name);

/** The sheet that is named, or the only one with data: a cover or a sheet of notes raises no question. */
export function chooseSheet(sheets: Sheet[], name?: string): Sheet {
  if (name !== undefined) {
    return sheets.find((sheet) => keyOf(sheet.name) === keyOf(name)) ?? refuseChoice("sheet", name, namesOf(sheets));
  }
  const filled = sheets.filter(({ grid }) => grid.height > 0);
  const likely = filled.length > 1 ? filled.filter(mayHoldData) : filled;
  const choices = likely.length > 0 ? likely : filled;
  if (choices.length > 1) throw new AmbiguousData("sheet", "Several sheets hold data.", namesOf(choices));
  return choices[0] ?? refuseData("The data is empty.");
}

function mayHoldData({ grid }: Sheet): boolean {
  try {
    return tableOf(grid).columns.some((column) => column.isPlain || column.repeats || column.isCounts);
  } catch (error) {
    if (error instanceof LabError) return grid.height > 1;
    throw error;
  }
}

export function columnNamed({ columns }: Table, field: string, name: string): Column {
  const key = keyOf(name);
  return (
    columns.find((column) => column.name === name) ??
    columns.find((column) => column.keys[0] === key) ??
    columns.find((column) => column.keys.includes(key)) ??
    refuseChoice(field, name, namesOf(columns))
  );
}

export function checkValues(field: string, column: Column): Column {
  if (!column.isCrowded) return column;
  const rule = `must name a column with at most ${mostValues} different values`;
  throw new LabError("limit", field, `${field} is ${quoted(column.name)}, but ${rule}.`);
}

/**
 * The one column that can hold the outcomes. Columns with a wanted success come first, then those of yes and no
 * (unless categories are wanted), then those whose values repeat.
 */
export function findOutcomes(table: Table, taken: (Column | undefined)[], successes: string[] | "categories"): Column {
  const open = table.columns.filter((column) => !taken.includes(column) && !column.isIdentifier);
  const unanswered = open.filter((column) => column.values.length === 0);
  const answered = open.filter((column) => column.values.length > 0);
  const labels = answered.filter((column) => !mayHoldCounts(table, column));
  const usable = labels.length > 0 ? labels : answered;
  const isWords = (column: Column) => column.values.some((value) => !isNumber(value.key));
  const tests: ((column: Column) => boolean)[] = [
    (column) => successes !== "categories" && column.values.some((value) => successes.includes(value.key)),
    (column) => successes !== "categories" && column.isPlain,
    (column) => column.values.length > 1 && (column.repeats || (isWords(column) && labels.length < answered.length)),
    (column) => isWords(column) && column.values.length > 1 && column.values.length <= 20,
    (column) => column.repeats || column.isPlain || table.rows.length <= 20,
  ];
  const likely = tests.map((test) => usable.filter(test)).find((columns) => columns.length > 0) ?? [];
  if (likely.length > 1) throw new AmbiguousData("column", "Several columns may hold the outcomes.", namesOf(likely));
  if (likely[0]) return likely[0];
  if (unanswered.length > 0) refuseData(`There are no answers under ${listed(namesOf(unanswered))}.`);
  return refuseData(`No column holds outcomes, such as yes and no. The columns are ${listed(namesOf(table.columns))}.`);
}
