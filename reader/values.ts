// Says what each outcome counts as.
import { m } from "../messages/text.ts";
import { isPresent } from "./column.ts";
import { ask, listed, quoted, throwChoiceError, throwError } from "./errors.ts";
import { type DataOptions, listOf, none } from "./options.ts";
import { type Item, sum, type ValueRole } from "./tally.ts";
import { arePaired, isOutcomeWord, keyOf, looksNumeric, meansSuccess, namesTrials } from "./words.ts";

export type Values = Map<string, { label: string; count: number; role?: ValueRole }>;

const labelsOf = (values: Iterable<[string, { label: string }]>) => Array.from(values, ([, { label }]) => label);
/** Empty cells, and the dashes that stand for them. */
const isEmpty = ({ key }: Item) => key === "" || key === "\0-";

/** An outcome's answers: itself, or the parts of a cell that holds several. */
function answersIn(item: Item, separator = none): { key: string; label: string }[] {
  const parts = separator === none || looksNumeric(item.key) ? [] : item.label.split(separator);
  const answers = parts.length > 1 ? parts.map((label) => ({ key: keyOf(label), label: label.trim() })) : [item];
  return answers.filter(({ key }) => isPresent(key));
}

/** The different answers, in the order in which they appear. */
export function valuesOf(items: Item[], { missing, separator }: DataOptions): Values {
  const values: Values = new Map();
  for (const item of items) {
    for (const { key, label } of answersIn(item, separator)) {
      const value = values.get(key) ?? { label, count: 0, role: item.role };
      values.set(key, { ...value, count: value.count + sum(item.counts.slice(0, -1)) });
    }
  }
  // A mark such as NA is left out anyway, but any other value that is not there may be a slip.
  for (const word of listOf(missing).filter(keyOf)) {
    (values.get(keyOf(word)) ?? throwChoiceError("missing", word, labelsOf(values))).role = "missing";
  }
  return values;
}

/** The success, or any answer that comes in several cells, may stand among others in one. */
export function askForSeparator(items: Item[], { success, separator }: DataOptions): void {
  const wanted = listOf(success).map(keyOf);
  for (const mark of separator === undefined ? [",", ";", "|", "\n"] : []) {
    const cells = items.map((item) => answersIn(item, mark).map(({ key }) => key));
    const isShared = (key: string) =>
      success ? wanted.includes(key) : cells.filter((keys) => keys.includes(key)).length > 1;
    if (cells.some((keys) => keys.length > 1 && keys.some(isShared)))
      ask("separator", m("reader.severalAnswers"), [mark, none]);
  }
}

/** Gives each value its role, and then each outcome. One word takes its synonyms with it (yes, Y and 1); a list does not. */
export function judge(
  items: Item[],
  values: Values,
  { success, separator, blank }: DataOptions,
  isPlainColumn?: boolean,
): void {
  const wanted = listOf(success).map((word) => keyOf(word) || word);
  const open = [...values].filter(([, { role }]) => !role);
  const keys = open.map(([key]) => key);
  const words = keys.filter(isOutcomeWord);
  const hasPair = words.some((key) => words.some((other) => other !== key && arePaired(key, other)));
  const isPlain = words.length === keys.length || (isPlainColumn ?? hasPair);
  const sideOf = (key = "") => (isPlain ? meansSuccess(key, [...words, ...wanted]) : undefined);
  const side = Array.isArray(success) ? undefined : sideOf(wanted[0]);
  const absent = listOf(success).find((_, index) => !values.has(wanted[index] ?? ""));
  if (absent !== undefined && side === undefined) throwChoiceError("success", absent, labelsOf(values));
  for (const [key, value] of open) {
    const verdict =
      success === undefined ? sideOf(key) : wanted.includes(key) || (side !== undefined && sideOf(key) === side);
    value.role = verdict === undefined ? undefined : verdict ? "success" : "failure";
  }

  const strays = open.filter(([, { role }]) => !role);
  const row = items.find(({ key }) => key === strays[0]?.[0])?.firstRow;
  const advice = m("reader.strays", { values: listed(labelsOf(strays)), row: row ?? 0 });
  if (strays.length > 0)
    ask("success", strays.length < open.length ? advice : m("reader.whichSuccess"), labelsOf(open));
  const only = open.length === 1 ? open[0]?.[1] : undefined;
  if (only?.role === "success" && !blank && items.some(isEmpty)) {
    ask("blank", m("reader.tickBox", { value: quoted(only.label) }), ["failure", "missing"]);
  }
  for (const item of items) {
    const roles = answersIn(item, separator).map(({ key }) => values.get(key)?.role);
    if (item.key === "\0other") item.role = only?.role === "success" ? "failure" : "success";
    item.role = (["success", "failure", "missing"] as const).find((role) => roles.includes(role)) ?? item.role;
    item.role ??= (isEmpty(item) && blank) || "missing";
  }
}

/** A list of counts may hold the trials among the outcomes. Textbooks write y in n, and surveys y for yes and n for no. */
export function checkTrials(values: Values, hasHeadings: boolean): void {
  const y = values.get("y");
  const isDoubtful = (key: string) =>
    namesTrials(key) && (key !== "n" || (y ? !hasHeadings : [...values.keys()].every(isOutcomeWord)));
  const most = Math.max(...Array.from(values.values(), ({ count }) => count));
  const [, trials] =
    [...values].find(([key, { role, count }]) => role === "failure" && count === most && isDoubtful(key)) ?? [];
  if (!trials || values.size === 1) return;
  throwError(m("reader.failuresOrTrials", { name: quoted(trials.label) }));
}
