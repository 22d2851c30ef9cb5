// Finds the rows that are not counts to be added up: totals, running totals and notes.

import { m } from "../messages/text.ts";
import type { Roles } from "./candidates.ts";
import { isPresent, type Value } from "./column.ts";
import { ask, quoted, throwError } from "./errors.ts";
import { none } from "./options.ts";
import type { Table } from "./table.ts";
import { sum } from "./tally.ts";
import { isAnswer, isOutcomeWord, isTotal } from "./words.ts";

/** Every count must be whole, and a total that was not set aside would be counted twice. */
export function checkCounts(table: Table, roles: Roles, asks: boolean): void {
  const {
    column: [outcome],
    count,
    successes,
    failures,
    trials,
  } = roles;
  const counted = [...count, ...successes, ...failures, ...trials];
  const rows = counted.length > 0 && table.size <= 100_000 ? [...table.rows()] : [];
  const empty = rows.filter((row) =>
    counted.every(({ values, codes }) => !isPresent(values[codes[row] ?? 0]?.key ?? "")),
  );
  if (asks && counted[1] && empty[0] && counted.every(({ isCrowded }) => !isCrowded))
    ask("skip", m("reader.noCounts", { row: empty[0] }), [empty]);
  for (const { stray, name } of counted) {
    const found = stray?.label ? quoted(stray.label) : m("reader.nothing");
    if (stray) throwError(m("reader.notACount", { row: stray.row, found, column: quoted(name) }));
  }
  if (!asks || table.size < 3) return;
  // A closing total, which must match, shows that the rows are meant to be added.
  const running = table.total ? [] : runningTotals(rows, roles);
  if (running.length >= 3) ask("skip", m("reader.runningTotals"), [running, none]);
  const totals = counted.map((column) => sum(rows.map((row) => column.countAt(row))));
  const isSum = (row: number) =>
    sum(totals) > 0 && counted.every((column, index) => 2 * column.countAt(row) === totals[index]);
  const isLabelled = (row: number) =>
    table.columns.some(({ values, codes }) => isTotal(values[codes[row] ?? 0]?.key.replace(/.* (?=total$)/, "") ?? ""));
  // Under a column of answers, a total or a note is a value of its own that is no answer.
  const lone = outcome?.answers.filter(({ rows, key }) => rows === 1 && !isOutcomeWord(key) && !isAnswer(key)) ?? [];
  const usual = outcome?.codes.findLastIndex((code) => code > 2 && !lone.includes(outcome.values[code] as Value)) ?? 0;
  const isOdd = ({ firstRow, count }: Value) =>
    firstRow > usual && (outcome?.isPlain || (count !== undefined && lone.length === 1));
  const closing =
    counted.length === 0 && !table.sheet.isHeaded ? lone.filter(isOdd).map(({ firstRow }) => firstRow) : [];
  const suspects = [rows.filter(isLabelled), rows.filter(isSum).slice(-1), closing].find((some) => some.length > 0);
  if (suspects) ask("skip", m("reader.mayBeTotal", { row: suspects[0] ?? 0 }), [suspects, none]);
}

/** All rows but each group's last, if the count of every outcome only grows down the table. */
function runningTotals(rows: number[], roles: Roles): number[] {
  const [[group], [trials]] = [roles.group, roles.trials];
  const parts = roles.column.length > 0 ? [] : [...roles.count, ...roles.successes, ...roles.failures];
  if (parts.length < (trials ? 1 : 2)) return [];
  const latest = new Map<number | undefined, number>();
  const earlier: number[] = [];
  let grows = false;
  for (const row of rows) {
    const before = latest.get(group?.codes[row]);
    latest.set(group?.codes[row], row);
    if (before === undefined) continue;
    const steps = parts.map((part) => part.countAt(row) - part.countAt(before));
    if (trials) steps.push(trials.countAt(row) - trials.countAt(before) - sum(steps));
    if (steps.some((step) => step < 0)) return [];
    grows ||= sum(steps) > 0;
    earlier.push(before);
  }
  return grows ? earlier.sort((one, other) => one - other) : [];
}
