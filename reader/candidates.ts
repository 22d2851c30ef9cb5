// The columns that are still open to a role, and the tests that tell which could have it.
import { m } from "../messages/text.ts";
import type { Column } from "./column.ts";
import { ask, type Choice } from "./errors.ts";
import { type DataOptions, listOf, none } from "./options.ts";
import type { Table } from "./table.ts";
import { arePaired, keyOf, mayNameCounts, meansSuccess, namesTrials } from "./words.ts";

/** Each role goes by the option that states it. */
export const roleNames = ["column", "count", "successes", "failures", "trials", "group"] as const;
export type Roles = Record<(typeof roleNames)[number], Column[]>;

/** A reading in the making. Its roles are filled in as far as they can be, also where a question is thrown. */
export type Draft = { table: Table; options: DataOptions; roles: Roles; isCategories: boolean };

export const namesOf = (columns: Column[]): string[] => columns.map(({ name }) => name);
export const headed = (test: (key: string) => unknown) => (column: Column) => column.keys.some(test);
export const eachOrAll = (columns: Column[]): Choice[] => [
  ...namesOf(columns),
  ...(columns[1] ? [namesOf(columns)] : []),
];

export function candidates({ table: { columns, size, layout }, roles, options }: Draft) {
  const [first, second] = columns;
  const isUnheadedIndex = layout.headings.length > 0 && !first?.label && first?.isNumeric && !first.repeats;
  const taken = [...Object.values(roles).flat(), second && (first?.isRowNumbers || isUnheadedIndex) && first];
  const free = columns.filter((one) => !taken.includes(one) && (one.answers.length > 0 || one.holdsCounts));
  const counts = free.filter(({ holdsCounts }) => holdsCounts);
  const headings = counts.flatMap(({ keys }) => keys);
  const wanted = listOf(options.success).map(keyOf);
  const isSuccessWord = (key: string) => (key !== "1" || headings.includes("0")) && meansSuccess(key, headings);
  return {
    free,
    counts,
    /** 0s and 1s are taken for answers, unless their heading or a short table says otherwise. */
    numbers: counts.filter((one) => !one.isPlain || one.keys.some(mayNameCounts) || size <= 2),
    /** The counts whose heading is the named success, or else a word such as yes. */
    successes: counts.filter(headed((key) => (wanted.length > 0 ? wanted.includes(key) : isSuccessWord(key)))),
    /** No column says who each row is about, so a row may stand for several observations. */
    isAnonymous: !columns.some(({ namesIndividuals }) => namesIndividuals),
    wanted,
  };
}

/** The column whose heading completes that of the successes, as "no" does "yes" and "trials" does "successes". */
export function partnersOf(
  [success]: Column[],
  counts: Column[],
  { size }: Table,
): { failures?: Column; trials?: Column } {
  const others = success ? counts.filter((one) => one !== success) : [];
  const isCount = success?.keys.some(
    (key) => meansSuccess(key, []) && (size === 1 || !success.isPlain || key === "successes"),
  );
  const failures = others.find(headed((key) => success?.keys.some((word) => arePaired(key, word))));
  return { failures, trials: isCount ? others.find(headed(namesTrials)) : undefined };
}

/** Whether no combination of the labels comes twice and many come once, as in a tally. */
export function isTally(table: Table, labels: Column[]): boolean {
  const levels = labels.map(({ values }) => values.filter(({ rows }) => rows > 0).length);
  const combinations = levels.reduce((product, count) => product * count, 1);
  if (table.size > Math.min(combinations, 100_000) || combinations > Math.max(4 * table.size, 20)) return false;
  return new Set(Array.from(table.rows(), (row) => labels.map(({ codes }) => codes[row]).join())).size === table.size;
}

/** Whether one column is at least another in every row, as trials are. */
export function covers(table: Table, whole: Column, part: Column): boolean {
  for (const row of table.rows()) if (part.countAt(row) > whole.countAt(row)) return false;
  return true;
}

export function askForTrials({ table, options, isCategories }: Draft, parts: Column[], among: Column[]): void {
  if (options.trials !== undefined || isCategories || parts.length === 0) return;
  offerTrials(among.filter((whole) => parts.every((part) => covers(table, whole, part))));
}

export function offerTrials(columns: Column[]): void {
  if (columns[0]) ask("trials", m("reader.mayBeTrials"), [...namesOf(columns), none]);
}
