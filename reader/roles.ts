// Gives each column its role. For each role in turn, one sensible candidate is taken and several raise a question.
import { type Column, mostValues } from "./column.ts";
import { ask, type Choice, listed, narrowed, quoted, refuse, refuseChoice } from "./errors.ts";
import { type DataOptions, listOf, none } from "./options.ts";
import type { Table } from "./table.ts";
import { arePaired, isTotal, keyOf, mayNameCounts, meansSuccess, namesCounts, namesTrials } from "./words.ts";

/** Each role goes by the option that states it. */
export const roleNames = ["column", "count", "successes", "failures", "trials", "group"] as const;
export type Roles = Record<(typeof roleNames)[number], Column[]>;

export const namesOf = (columns: Column[]): string[] => columns.map(({ name }) => name);
const headed = (test: (key: string) => boolean | undefined) => (column: Column) => column.keys.some(test);
/** Each of them, and all together. */
const eachOrAll = (columns: Column[]): Choice[] => [
  ...namesOf(columns),
  ...(columns.length > 1 ? [namesOf(columns)] : []),
];

/** A reading in the making. Its roles are filled in as far as they can be, also where a question is thrown. */
interface Draft {
  table: Table;
  options: DataOptions;
  roles: Roles;
  isCategories: boolean;
}

export function settleRoles(draft: Draft): void {
  const { options, roles } = draft;
  for (const role of roleNames) for (const name of listOf(options[role])) state(draft, role, name);
  const countsEvents = roles.successes.length + roles.failures.length + roles.trials.length > 0;
  if (countsEvents && roles.count.length > 0) refuse("Give either count, or successes with trials or failures.");
  // A column of 0s and 1s turns out to count successes once it is given trials.
  if (countsEvents) roles.successes.push(...roles.column.splice(0));
  else if (options.column === undefined && roles.count.length < 2) findOutcomes(draft);
  if (roles.column[0]) findCount(draft, roles.column[0]);
  else if (roles.count.length === 0) findCountsUnderHeadings(draft);
}

function state({ table: { columns }, roles }: Draft, role: keyof Roles, name: string): void {
  if (name === none && role !== "group" && !namesOf(columns).includes(none)) return;
  const key = keyOf(name);
  const [column] = narrowed(
    columns.filter(headed((other) => other === key)),
    (one) => one.name === name,
    (one) => one.keys[0] === key,
  );
  if (!column) refuseChoice(role, name, namesOf(columns));
  if (Object.values(roles).flat().includes(column)) refuse(`Column ${quoted(column.name)} cannot have two roles.`);
  if (column.isCrowded && (role === "column" || role === "group")) {
    refuse(
      `${role} is ${quoted(name)}, but must name a column with at most ${mostValues} different values.`,
      "limit",
      role,
    );
  }
  roles[role].push(column);
}

/** What is left to choose from. A column that only numbers the rows is not. */
function candidates({ table: { columns, size, layout }, roles, options }: Draft) {
  const taken = Object.values(roles).flat();
  const isUnheaded = layout.headings.length > 0 && !columns[0]?.label;
  const isIndex = (column: Column) =>
    column === columns[0] &&
    columns.length > 1 &&
    (column.isRowNumbers || (isUnheaded && column.isNumeric && !column.repeats));
  const free = columns.filter(
    (column) => !taken.includes(column) && (column.answers.length > 0 || column.holdsCounts) && !isIndex(column),
  );
  const counts = free.filter(({ holdsCounts }) => holdsCounts);
  // 0s and 1s are taken for answers, unless their heading or a short table says otherwise.
  const isSuggested = ({ keys }: Column) => keys.some(mayNameCounts) || size <= 2;
  const wanted = listOf(options.success).map(keyOf);
  const headings = counts.flatMap(({ keys }) => keys);
  const isSuccess = (key: string) => (key !== "1" || headings.includes("0")) && meansSuccess(key, headings);
  const isWanted = (key: string) => (wanted.length > 0 ? wanted.includes(key) : isSuccess(key));
  return {
    free,
    counts,
    numbers: counts.filter((column) => !column.isPlain || isSuggested(column)),
    wanted,
    isWanted,
    isSuccess,
  };
}

/** Whether no combination of the labels comes twice and many come once, as in a tally. */
function isTally(table: Table, labels: Column[]): boolean {
  const { size, columns } = table;
  const combinations = labels.reduce(
    (product, { values, isCrowded }) => product * (isCrowded ? size : values.filter(({ rows }) => rows).length),
    1,
  );
  if (size > Math.min(combinations, 100_000) || combinations > Math.max(4 * size, 20)) return false;
  const keys = Array.from(table.rows(), (row) =>
    labels.map(({ codes, isCrowded }) => (isCrowded ? row : codes[row])).join(),
  );
  return new Set(keys).size === size && !columns.some((column) => column.namesIndividuals && !labels.includes(column));
}

/** Whether one column is at least another in every row, as trials are. */
function covers(table: Table, whole: Column, part: Column): boolean {
  for (const row of table.rows()) if (part.countAt(row) > whole.countAt(row)) return false;
  return whole !== part;
}

function askForTrials({ table, options, isCategories }: Draft, parts: Column[], among: Column[]): void {
  if (options.trials !== undefined || isCategories || parts.length === 0) return;
  const larger = among.filter((whole) => parts.every((part) => covers(table, whole, part)));
  if (larger.length > 0)
    ask("trials", "A column may give the number of trials behind each count.", [...namesOf(larger), none]);
}

/** The column of outcomes, or none if they are in the headings. */
function findOutcomes(draft: Draft): void {
  const { table, roles, isCategories } = draft;
  const { free, counts, numbers, wanted, isWanted, isSuccess } = candidates(draft);
  const usable = free.filter(
    (one) =>
      !one.isCrowded && !one.namesIndividuals && (free.length === 1 || !one.keys.some(namesCounts) || !one.isNumeric),
  );
  const words = usable.filter(({ isNumeric }) => !isNumeric);
  const canBeWide =
    counts.length > 1 &&
    roles.count.length === 0 &&
    counts.every(({ label, keys }) => label && !keys.some(namesCounts));
  const success = canBeWide ? counts.find(headed(isSuccess)) : undefined;
  const isPartner = (key: string) =>
    (namesTrials(key) && (table.size === 1 || !success?.isPlain || success.keys.includes("successes"))) ||
    success?.keys.some((word) => word !== key && arePaired(key, word));
  const areHeadingsPlain = counts.some((one) => success && one !== success && one.keys.some(isPartner));
  const isTallied =
    words.length > 0 ? isTally(table, words) : !usable.some((one) => one.isPlain && !numbers.includes(one));
  const isWide =
    canBeWide && numbers.length > 1 && (isTallied || !table.columns.some(({ namesIndividuals }) => namesIndividuals));

  const isPlain = (one: Column) => one.isPlain && !(numbers.includes(one) && (words.length > 0 || isWide));
  const isCoded = (one: Column) =>
    one.answers.every(({ count = 10 }) => count < 10) && !(isTallied && words.length > 0);
  const varies = (one: Column) =>
    (one.answers.length > 1 || table.size === 1) &&
    (one.isNumeric
      ? table.size > one.answers.length && isCoded(one)
      : table.size > one.answers.length || numbers.length > 0);
  const hasFew = (one: Column) =>
    varies(one) && table.size > one.answers.length && one.answers.length <= (one.isNumeric ? 2 : 3);
  const holding = usable.filter(({ answers }) => answers.some(({ key }) => wanted.includes(key)));
  const isHeadingWanted = canBeWide && wanted.length > 0 && counts.some(headed(isWanted));
  const sensible = usable.filter((one) => isPlain(one) || varies(one));
  const fallback = isWide
    ? []
    : narrowed(
        usable.filter((one) => !one.isRowNumbers && (one.repeats || table.size <= 20)),
        (one) => !one.isNumeric,
      );
  // A column that is always yes, such as consent, does not rule out the others.
  const isFirm = !isCategories && sensible.some((one) => one.answers.length > 1 && (isPlain(one) || hasFew(one)));
  let likely = sensible.length === 0 ? fallback : sensible.filter((one) => !isFirm || isPlain(one) || hasFew(one));
  if (areHeadingsPlain) likely = words.filter(isPlain);
  if (holding.length > 0 || isHeadingWanted) likely = holding;
  // Where numbers name the categories, they look like row numbers or like more counts.
  const [first] = table.columns.filter(({ label }) => label || table.layout.headings.length === 0);
  const isCounted = words.length === 0 && [...numbers, ...roles.count].some((one) => one !== first);
  const isListed =
    first?.holdsCounts && !first.repeats && !first.namesIndividuals && !first.isCrowded && table.size > 1;
  if (isCounted && isListed && !areHeadingsPlain && !roles.group.includes(first) && !first.keys.some(namesCounts)) {
    likely = [...new Set([first, ...likely.filter((one) => one.repeats && !one.keys.some(namesCounts))])];
  }

  const isNoneLikely = holding.length > 0 ? isHeadingWanted : isWide || areHeadingsPlain || isHeadingWanted;
  if (likely.length + Number(isNoneLikely) > 1) {
    const possible = table.columns.filter(
      (one) => likely.includes(one) || (wanted.length === 0 && sensible.includes(one)),
    );
    const offersNone = isNoneLikely || (canBeWide && numbers.length > 0);
    const cause = `Several columns may hold the outcomes${offersNone ? ", or none if the headings name them" : ""}.`;
    ask("column", cause, [...namesOf(possible), ...(offersNone ? [none] : [])]);
  }
  roles.column = likely;
  if (likely.length > 0 || isNoneLikely) return;
  const empty = table.columns.filter(({ answers, label }) => label && answers.length === 0);
  if (empty.length > 0) refuse(`There are no answers under ${listed(namesOf(empty))}.`);
  refuse(`No column holds outcomes, such as yes and no. The columns are ${listed(namesOf(table.columns))}.`);
}

/** The column that says how many observations each row stands for, if there is one. */
function findCount(draft: Draft, outcome: Column): void {
  const { table, options, roles } = draft;
  if (outcome.answers.length === 0) refuse(`There are no answers under ${quoted(outcome.name)}.`);
  if (options.count !== undefined || roles.column.length > 1) return;
  const { free, numbers } = candidates(draft);
  const named = numbers.filter(headed(namesCounts));
  const isAnonymous = !table.columns.some(({ namesIndividuals }) => namesIndividuals);
  const isBare = free.length === 1 && isAnonymous;
  const isOpen = isBare || (isAnonymous && options.column === undefined);
  if (outcome.holdsCounts && outcome.label && named.length === 0 && options.success === undefined) {
    const beside = numbers.filter((one) => (isOpen && !one.isRowNumbers) || one.keys.some(namesTrials));
    askForTrials(draft, [outcome], beside);
    if (isOpen && outcome.isPlain && beside.length > 0 && !options.failures && !draft.isCategories) {
      ask("failures", "A column may give the number of failures beside each count.", [...namesOf(beside), none]);
    }
  }

  const isTallyBy = (isLabel: (other: Column) => boolean) =>
    isTally(table, [outcome, ...roles.group, ...free.filter((one) => one.repeats && isLabel(one))]);
  const tallies = (count: Column) =>
    (!outcome.repeats && isAnonymous) ||
    isTallyBy(({ isNumeric }) => !isNumeric) ||
    (numbers.includes(count) && !count.isRowNumbers && isTallyBy((other) => other !== count));
  const suggested =
    named.length > 0
      ? named
      : numbers.filter((one) => (one.label ? one.keys.some(mayNameCounts) : isBare && !one.isRowNumbers));
  roles.count = suggested.length === 1 ? suggested.filter((one) => tallies(one) || (isBare && named.length > 0)) : [];
  // Shares, and counts that are badly written, must not pass for one observation a row either.
  const figures = free.filter(
    (one) => numbers.includes(one) || (!one.isPlain && one.answers.every(({ key }) => /^-?\d/.test(key))),
  );
  const isDoubtful = (one: Column) =>
    tallies(one) || (isAnonymous && suggested.includes(one)) || (isBare && numbers.includes(one) && !one.isRowNumbers);
  const doubtful = named.length > 0 ? named : figures.filter(isDoubtful);
  if (roles.count.length === 0 && doubtful.length > 0)
    ask("count", "Each row may be one observation, or a count of several.", [...eachOrAll(doubtful), none]);
  const isUnsplit = !outcome.repeats && table.size > 1 && outcome.answers.every(({ key }) => /[ :]\d/.test(key));
  if (isUnsplit && roles.count.length === 0)
    refuse("No value comes twice. If these are counts, put a comma or a tab between each and its label.");
}

/** Each column counts what its heading names: an outcome, or the trials. */
function findCountsUnderHeadings(draft: Draft): void {
  const { table, options, roles, isCategories } = draft;
  const { free, counts: all, isWanted } = candidates(draft);
  const isStated = roles.successes.length > 0;
  const successes = isStated ? roles.successes : all.filter(headed(isWanted));
  if (roles.trials.length + roles.failures.length > 0) {
    const fitting = narrowed(
      all,
      (one) => successes.includes(one),
      (one) => roles.trials.every((whole) => covers(table, whole, one)),
    );
    if (isStated || (roles.trials.length > 0 && roles.failures.length > 0 && successes.length === 0)) return;
    if (fitting.length === 0) refuse("No column holds counts that could be the successes.");
    if (fitting.length > 1 && successes.length === 0)
      ask("successes", "Several columns may count the successes.", namesOf(fitting));
    roles.successes = fitting;
    return;
  }
  const rest = all.filter((one) => !successes.includes(one));
  const failure = rest.find(headed((key) => successes.some(headed((word) => arePaired(key, word)))));
  const trials = options.trials ? [] : rest.filter(headed(namesTrials));
  if (!failure && trials.length === 1 && successes.some(headed((key) => meansSuccess(key, [])))) {
    Object.assign(roles, { successes, trials });
    return;
  }
  // Textbooks write y successes in n trials, and surveys y for yes and n for no.
  askForTrials(draft, successes, failure ? trials.filter((one) => one === failure) : rest);
  // Numbers left of yes and no label the rows, unless the table is nothing but one row of numbers.
  const start =
    failure && (table.size > 1 || all.length < free.length)
      ? all.findIndex((one) => one === failure || successes.includes(one))
      : 0;
  const parts = all
    .slice(Math.max(0, start))
    .filter(
      (one) =>
        one === failure || all.length < 3 || !one.keys.some((key) => isTotal(key) || (!!failure && namesTrials(key))),
    );
  const others = parts.filter((one) => !successes.includes(one));
  if (others.length === 0 || parts.length + roles.successes.length < 2)
    refuse("A column of counts needs another, of trials or of other outcomes.");
  const [corner] = table.columns;
  const isCrossTable =
    failure || table.size === 1 || (!corner?.isNumeric && /^(|row labels)$/i.test(corner?.label ?? ""));
  if (successes.length > 0 && others.length > 1 && !isCrossTable)
    ask("failures", "Several columns may count failures.", eachOrAll(others));
  if (isCategories && parts[0] === corner && table.size > 1)
    ask("count", "The first column may label the rows.", [namesOf(parts), namesOf(parts.slice(1))]);
  roles[isStated ? "failures" : "count"] = parts;
}
