// Tables with a column of outcomes, where a row is one observation or has a count.
import { m } from "../messages/text.ts";
import { askForTrials, candidates, type Draft, eachOrAll, headed, isTally, namesOf, partnersOf } from "./candidates.ts";
import type { Column, Value } from "./column.ts";
import { ask, listed, narrowed, quoted, throwError } from "./errors.ts";
import { none } from "./options.ts";
import { mayNameCounts, namesCounts, namesTrials } from "./words.ts";

/** The columns whose values could be categories: words, small codes, or numbers that each label a count. */
function categorical(draft: Draft): Column[] {
  const { table, roles } = draft;
  const { free, numbers } = candidates(draft);
  const usable = free.filter((one) => !one.isCrowded && !one.namesIndividuals && !one.isRowNumbers);
  const words = usable.filter(({ isNumeric }) => !isNumeric);
  const areCounted = words.length > 0 && isTally(table, words);
  const isTallied = numbers.some(headed(namesCounts));
  const isCode = (one: Column) =>
    table.size > one.answers.length &&
    (isTallied ? one.holdsCounts : one.answers.every(({ count = 10 }) => count < 10));
  const codes = usable.filter((one) =>
    numbers.includes(one) ? isCode(one) && !areCounted : one.isPlain || isCode(one),
  );
  const [first] = table.columns.filter(({ label }) => label || table.layout.headings.length === 0);
  const isLabel =
    first?.holdsCounts && !first.repeats && !first.isCrowded && !roles.group.includes(first) && table.size > 1;
  const labels = isLabel && !words[0] && [...numbers, ...roles.count].some((one) => one !== first) ? [first] : [];
  const found = table.columns.filter((one) => [...words, ...codes, ...labels].includes(one));
  return narrowed(found[0] || numbers[1] ? found : usable, (one) => !one.keys.some(namesCounts));
}

/** Takes the one column that could hold the outcomes, or none if the headings name them. */
export function findOutcomes(draft: Draft): void {
  const { table, roles, isCategories } = draft;
  const { free, counts, numbers, successes, isAnonymous, wanted } = candidates(draft);
  const canBeWide =
    counts.length > 1 && !roles.count[0] && counts.every((one) => one.label && !one.keys.some(namesCounts));
  const isWide =
    canBeWide && (wanted[0] ? !!successes[0] : Object.values(partnersOf(successes, counts, table)).some(Boolean));
  const holding = free.filter((one) => !one.isCrowded && one.answers.some(({ key }) => wanted.includes(key)));
  const possible = narrowed(
    categorical(draft),
    (one) => one.isPlain || table.size > one.answers.length || !!numbers[0],
  );
  // Beside a column with two or three values, one with more is not the likely one. A constant proves nothing.
  const hasFew = ({ answers: { length }, isNumeric }: Column) =>
    length > 1 && length <= (isNumeric ? 2 : 3) && length < table.size;
  const few = possible.filter((one) => !isCategories && (one.isPlain || hasFew(one)));
  const guessed = few.some(({ answers }) => answers[1]) ? few : possible;
  const likely = holding[0]
    ? holding
    : isWide
      ? possible.filter((one) => !wanted[0] && one.isPlain && !one.isNumeric)
      : guessed;
  const isNoneLikely = isWide || (canBeWide && numbers.length > 1 && isAnonymous && !holding[0]);
  if (likely.length + Number(isNoneLikely) > 1) {
    const rest = isNoneLikely || (canBeWide && numbers[0]) ? [none] : [];
    const cause = m("reader.whichOutcomes", { canBeNone: !!rest[0] });
    ask("column", cause, [...namesOf(holding[0] ? holding : possible), ...rest]);
  }
  roles.column = likely;
  if (likely[0] || isNoneLikely) return;
  const empty = namesOf(table.columns.filter(({ answers, label }) => label && !answers[0]));
  if (empty[0]) throwError(m("reader.noAnswers", { columns: listed(empty) }));
  throwError(m("reader.noOutcomes", { columns: listed(namesOf(table.columns)), canBeWide: !!canBeWide }));
}

/** A column of 0s and 1s may itself count successes, beside the trials or the failures. */
function askIfCounted(draft: Draft, outcome: Column): void {
  const { free, numbers, isAnonymous } = candidates(draft);
  const { column, success, failures } = draft.options;
  if (!outcome.holdsCounts || !outcome.label || success !== undefined || numbers.some(headed(namesCounts))) return;
  const open = isAnonymous && (free.length === 1 || !column) ? numbers.filter((one) => !one.isRowNumbers) : [];
  askForTrials(
    draft,
    [outcome],
    numbers.filter((one) => open.includes(one) || one.keys.some(namesTrials)),
  );
  if (open[0] && outcome.isPlain && !failures && !draft.isCategories) {
    ask("failures", m("reader.mayBeFailures"), [...namesOf(open), none]);
  }
}

/** Takes a column of counts if its heading and the table's shape agree, and asks if only one of them suggests it. */
export function findCount(draft: Draft, outcome: Column): void {
  const { table, options, roles } = draft;
  if (!outcome.answers[0]) throwError(m("reader.noAnswers", { columns: quoted(outcome.name) }));
  if (options.count !== undefined || roles.column.length > 1) return;
  askIfCounted(draft, outcome);
  const { free, numbers, isAnonymous } = candidates(draft);
  const isAlone = (one: Column) => isAnonymous && free.length === 1 && numbers.includes(one) && !one.isRowNumbers;
  const labels = [outcome, ...roles.group, ...free.filter(({ repeats, isCrowded }) => repeats && !isCrowded)];
  const isTallyBy = (test: (label: Column) => boolean) =>
    isTally(
      table,
      labels.filter((one) => !free.includes(one) || test(one)),
    );
  const isShaped = (one: Column) =>
    isAnonymous &&
    (!outcome.repeats ||
      isTallyBy(({ isNumeric }) => !isNumeric) ||
      (numbers.includes(one) && !one.isRowNumbers && isTallyBy((other) => other !== one)));
  const named = numbers.filter(headed(namesCounts));
  const suggested = named[0]
    ? named
    : numbers.filter((one) => (one.label ? isAnonymous && one.keys.some(mayNameCounts) : isAlone(one)));
  roles.count = suggested.filter(
    (one) => !suggested[1] && (isShaped(one) || (named[0] && isAnonymous && free.length === 1)),
  );
  if (roles.count[0]) return;
  // Shares, and counts that are badly written, must not pass for one observation a row either.
  const figures = free.filter(
    (one) => numbers.includes(one) || (!one.isPlain && one.answers.every(({ key }) => /^-?\d/.test(key))),
  );
  const doubtful = named[0] ? named : figures.filter((one) => isShaped(one) || suggested.includes(one) || isAlone(one));
  if (doubtful[0]) ask("count", m("reader.mayBeCounts"), [...eachOrAll(doubtful), none]);
  const holdsFigure = ({ label }: Value) => (outcome.repeats ? /\S {2,}\d/ : /[ :]\d/).test(label);
  if (table.size > 1 && 2 * outcome.answers.filter(holdsFigure).length > outcome.answers.length) {
    throwError(m("reader.unsplit"));
  }
}
