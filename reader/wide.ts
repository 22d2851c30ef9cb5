// Tables in which each column counts what its heading names: an outcome, or the trials.
import { askForTrials, candidates, covers, type Draft, eachOrAll, namesOf, partnersOf } from "./candidates.ts";
import type { Column } from "./column.ts";
import { ask, narrowed, refuse } from "./errors.ts";
import { isTotal, namesTrials } from "./words.ts";

/** Once the trials or the failures are stated, the successes are the one column that fits, or what is left over. */
export function findSuccesses(draft: Draft): void {
  const { table, roles } = draft;
  const { counts, successes } = candidates(draft);
  if (roles.successes[0] || (roles.trials[0] && roles.failures[0] && !successes[0])) return;
  const fitting = successes[0]
    ? successes
    : narrowed(counts, (one) => roles.trials.every((all) => covers(table, all, one)));
  if (!fitting[0]) refuse("No column holds counts that could be the successes.");
  if (fitting[1] && !successes[0]) ask("successes", "Several columns may count the successes.", namesOf(fitting));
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
  const isOpen = (one: Column) =>
    !successes.includes(one) && (!failures || (one === failures && one.keys.some(namesTrials)));
  askForTrials(draft, successes, counts.filter(isOpen));
  // Numbers left of yes and no label the rows, unless the table is nothing but one row of numbers.
  const hasLabels = failures && (table.size > 1 || counts.length < free.length);
  const start = hasLabels ? counts.findIndex((one) => one === failures || successes.includes(one)) : 0;
  const isSum = (key: string) => counts.length > 2 && (isTotal(key) || (failures && namesTrials(key)));
  const parts = counts.slice(start).filter((one) => one === failures || !one.keys.some(isSum));
  const others = parts.filter((one) => !successes.includes(one));
  if (!others[0] || parts.length + roles.successes.length < 2)
    refuse("A column of counts needs another, of trials or of other outcomes.");
  const [corner] = table.columns;
  const isCrossTable =
    failures || table.size === 1 || (!corner?.isNumeric && /^(|row labels)$/i.test(corner?.label ?? ""));
  if (successes[0] && others[1] && !isCrossTable)
    ask("failures", "Several columns may count failures.", eachOrAll(others));
  if (isCategories && parts[0] === corner && table.size > 1) {
    ask("count", "The first column may label the rows.", [namesOf(parts), namesOf(parts.slice(1))]);
  }
  roles[roles.successes[0] ? "failures" : "count"] = parts;
}
