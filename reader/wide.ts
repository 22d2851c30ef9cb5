// Tables in which each column counts what its heading names: an outcome, or the trials.
import { m } from "../messages/text.ts";
import {
  askForTrials,
  candidates,
  covers,
  type Draft,
  eachOrAll,
  headed,
  namesOf,
  offerTrials,
  partnersOf,
} from "./candidates.ts";
import type { Column } from "./column.ts";
import { ask, narrowed, quoted, throwError } from "./errors.ts";
import { none } from "./options.ts";
import type { Table } from "./table.ts";
import { sum } from "./tally.ts";
import { isAnswer, isTotal, namesTrials } from "./words.ts";

/** Once the trials or the failures are stated, the successes are the one column that fits, or what is left over. */
export function findSuccesses(draft: Draft): void {
  const { table, roles } = draft;
  const { counts, successes } = candidates(draft);
  if (roles.successes[0] || (roles.trials[0] && roles.failures[0] && !successes[0])) return;
  const fitting = successes[0]
    ? successes
    : narrowed(counts, (one) => roles.trials.every((all) => covers(table, all, one)));
  if (!fitting[0]) throwError(m("reader.noSuccesses"));
  if (fitting[1] && !successes[0]) ask("successes", m("reader.whichSuccesses"), namesOf(fitting));
  roles.successes = fitting;
}

export function findCounts(draft: Draft): void {
  const { table, options, roles, isCategories } = draft;
  const { free, counts, successes: named } = candidates(draft);
  const successes = roles.successes[0] ? roles.successes : named;
  const { failures, trials } = partnersOf(successes, counts, table);
  if (trials && !failures && !options.trials) {
    [roles.successes, roles.trials] = [successes, [trials]];
    return;
  }
  // Textbooks write y successes in n trials, and surveys y for yes and n for no.
  const isOpen = (one: Column) => !failures || (one === failures && one.keys.some(namesTrials));
  askForTrials(
    draft,
    successes,
    counts.filter((one) => !successes.includes(one) && isOpen(one)),
  );
  // Numbers left of yes and no label the rows, unless the table is nothing but one row of numbers.
  const hasLabels = failures && (table.size > 1 || counts.length < free.length);
  const start = hasLabels ? counts.findIndex((one) => one === failures || successes.includes(one)) : 0;
  const isSum = (key: string) => counts.length > 2 && (isTotal(key) || (failures && namesTrials(key)));
  const parts = counts.slice(start).filter((one) => one === failures || !one.keys.some(isSum));
  const others = parts.filter((one) => !successes.includes(one));
  if (!others[0] || parts.length + roles.successes.length < 2) throwError(m("reader.loneCount"));
  const [corner] = table.columns;
  const areOutcomes = failures
    ? others.every((one) => one === failures || one.keys.some(isAnswer))
    : options.trials === none && !others[1];
  const isCrossTable = table.size === 1 || (!corner?.isNumeric && /^(|row labels)$/i.test(corner?.label ?? ""));
  const total = parts.length > 2 ? parts.find((one) => isSumOf(table, one, parts)) : undefined;
  if (!isCategories && successes[0] && (total || !(areOutcomes || isCrossTable))) {
    const choices = eachOrAll(others.filter((one) => one !== total));
    ask("failures", m("reader.whichFailures"), total ? [...choices, namesOf(others)] : choices);
  }
  if (isCategories) askForCategories(draft, parts, total);
  roles[roles.successes[0] ? "failures" : "count"] = parts;
}

/** Not every column of whole numbers is a category: it may be their total, the trials, or a label of the rows. */
function askForCategories({ table, options }: Draft, parts: Column[], total?: Column): void {
  if (total) {
    const others = parts.filter((one) => one !== total);
    ask("count", m("reader.totalColumn", { column: quoted(total.name) }), [others, parts].map(namesOf));
  }
  const trials = parts
    .filter(headed((key) => namesTrials(key) || key.endsWith("total")))
    .filter((whole) => parts.some((one) => one !== whole && covers(table, whole, one)));
  if (options.trials === undefined) offerTrials(trials);
  if (!parts[0] || parts[0] !== table.columns[0] || table.size === 1) return;
  // A second label, such as a treatment within each site, has few values.
  const end = parts.findIndex((one, place) => place > 0 && 2 * one.answers.length > table.size);
  const starts = Array.from({ length: Math.max(1, Math.min(end, parts.length - 2)) }, (_, place) => place + 1);
  const choices = [...starts, 0].map((start) => namesOf(parts.slice(start)));
  ask("count", m("reader.labelColumn", { column: quoted(parts[0].name) }), choices);
}

function isSumOf(table: Table, whole: Column, all: Column[]): boolean {
  for (const row of table.rows()) if (2 * whole.countAt(row) !== sum(all.map((one) => one.countAt(row)))) return false;
  return true;
}
