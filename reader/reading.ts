// One reading of some sheets: which sheet, its table, the roles of its columns, and the counts that follow.

import { m } from "../messages/text.ts";
import { namesOf, type Roles, roleNames } from "./candidates.ts";
import { isPresent } from "./column.ts";
import { ask, listed, narrowed, throwChoiceError, throwError } from "./errors.ts";
import { checkOptions, type DataOptions, listOf, none } from "./options.ts";
import type { Categories, Counts, Description, Outcomes, Remarks, Work } from "./results.ts";
import { settleRoles } from "./roles.ts";
import type { Sheet } from "./sheet.ts";
import { type Table, tableOf } from "./table.ts";
import { type Item, sum, tallyOf, type ValueRole } from "./tally.ts";
import { checkCounts } from "./totals.ts";
import { askForSeparator, checkTrials, judge, valuesOf } from "./values.ts";
import { isAnswer, isOutcomeWord, keyOf } from "./words.ts";

export class Reader {
  readonly #sheets: Sheet[];
  /** Each sheet's latest table, since only `header` and `skip` call for another pass. */
  readonly #tables = new Map<Sheet, { key: string; table: Table }>();

  constructor(sheets: Sheet[]) {
    this.#sheets = sheets;
  }

  *outcomes(options: DataOptions, description: Description = {}): Work<Outcomes> {
    const { table, roles, items, groups, values } = yield* this.#tally(options, description, false);
    const [outcome] = roles.column;
    const isObserved = !!outcome && roles.count.length === 0;
    // In a single column, an empty cell is an empty row.
    const gaps =
      table.columns.length === 1 && isObserved ? table.last - (table.preview[0]?.row ?? 0) + 1 - table.size : 0;
    if (gaps > 0 && !options.skip && (options.blank === "failure" || values.size === 1))
      items.push({ key: "", label: "", counts: [gaps] });
    if (outcome) askForSeparator(items, options);
    judge(items, values, options, outcome?.isPlain);
    if (outcome && !isObserved) checkTrials(values, table.layout.headings.length > 0);
    askForMoreHeadings(table, roles, items);

    const countsIn = (slot: number): Counts => {
      const having = (role: ValueRole) => sum(items.map((item) => (item.role === role && item.counts[slot]) || 0));
      return {
        successes: having("success"),
        trials: having("success") + having("failure"),
        missing: having("missing"),
      };
    };
    const parts = (groups ?? [""]).map((name, slot) => ({ name, ...countsIn(slot) }));
    const [successes = 0, trials = 0] = (["successes", "trials"] as const).map((name) =>
      sum(parts.map((part) => part[name])),
    );
    const hasOrder = options.order && isObserved && roles.column.length === 1;
    return {
      ...{ successes, trials, missing: sum(items.flatMap(({ counts }) => counts)) - trials },
      ...(groups && { groups: parts }),
      ...(hasOrder && { order: orderOf(table, roles, items, trials) }),
      ...remarks(table, options, [...(hasOrder ? [] : ["order"]), ...(outcome ? [] : ["blank", "separator"])]),
    };
  }

  *categories(given: DataOptions, description: Description = {}): Work<Categories> {
    const { success, group, separator, blank, order, ...options } = checkOptions(given);
    const { table, roles, items, values } = yield* this.#tally(options, description, true);
    const isKept = ({ key, label, role }: Item) =>
      (values.get(key)?.role ?? role) !== "missing" && (values.has(key) || label === "other");
    for (const item of items) if (!isKept(item)) item.role = "missing";
    askForMoreHeadings(table, roles, items);
    const kept = items.filter(isKept);
    const counts = kept.map((item) => sum(item.counts));
    const missing = sum(items.flatMap((item) => item.counts)) - sum(counts);
    const unused = ["success", "group", "separator", "blank", "order"];
    return { categories: kept.map(({ label }) => label), counts, missing, ...remarks(table, given, unused) };
  }

  *#tally(options: DataOptions, description: Description, isCategories: boolean) {
    description.sheets = this.#sheets.flatMap(({ name }) => name ?? []);
    let table = yield* this.#chooseTable(checkOptions(options), description.sheets);
    const roles: Roles = { column: [], count: [], successes: [], failures: [], trials: [], group: [] };
    const isNamed = roleNames.some((role) => listOf(options[role]).some((name) => !/^(none|Column \d+)$/.test(name)));
    // An option that names a column has taken it from the headings.
    if (isNamed && table.layout.doubt?.[0] === true)
      table = yield* this.#chooseTable({ ...options, header: true }, description.sheets);
    try {
      if (table.size === 0) throwError(table.columns.length > 0 ? m("reader.noRows") : m("reader.empty"));
      if (table.layout.doubt?.[0] === true) {
        ask("header", m("reader.firstRow", { cells: listed(namesOf(table.columns)) }), table.layout.doubt);
      }
      settleRoles({ table, options, roles, isCategories });
    } finally {
      Object.assign(description, describe(table, roles));
    }
    checkCounts(table, roles, options.skip === undefined);
    const { items, groups } = tallyOf(table, roles);
    const values = valuesOf(items, options);
    description.values = [...values.values()];
    return { table, roles, items, groups, values };
  }

  /** That of the sheet that is named, or of the only one with data: a cover or a hidden list raises no question. */
  *#chooseTable(options: DataOptions, names: string[]): Work<Table> {
    const { sheet: name, header, skip } = options;
    const named = this.#sheets.filter(
      (sheet) => name === undefined || names.length === 0 || keyOf(sheet.name ?? "") === keyOf(name),
    );
    const [key, tables] = [JSON.stringify([header, skip === none ? undefined : skip]), [] as Table[]];
    for (const sheet of named) {
      if (this.#tables.get(sheet)?.key !== key) this.#tables.set(sheet, { key, table: yield* tableOf(sheet, options) });
      tables.push(this.#tables.get(sheet)?.table as Table);
    }
    const holdsData = ({ columns }: Table) =>
      columns.some(({ isPlain, repeats, holdsCounts }) => isPlain || repeats || holdsCounts);
    const likely = narrowed(
      tables,
      ({ size }) => size > 0,
      ({ sheet }) => !sheet.isHidden,
      holdsData,
    );
    if (likely[1]?.size)
      ask(
        "sheet",
        m("reader.severalSheets"),
        likely.map(({ sheet }) => sheet.name ?? ""),
      );
    return likely[0] ?? throwChoiceError("sheet", name ?? "", names);
  }
}

function describe({ sheet, layout, columns, skipped, size, preview }: Table, roles: Roles): Description {
  const usable = columns.filter(({ isCrowded, answers }) => !isCrowded && answers.length > 0);
  const shown = columns.map((column) => roleNames.find((role) => roles[role].includes(column)) ?? none);
  return {
    ...{
      sheet: sheet.name ?? "",
      header: sheet.isHeaded ? undefined : layout.headings.length > 0,
      skipped,
      hiddenRows: sheet.hiddenRows,
    },
    ...{ column: roles.column[0]?.name, group: roles.group[0]?.name, count: roles.count[0]?.name ?? none },
    grid: { headings: layout.headings.length, size, names: namesOf(columns), roles: shown, rows: preview },
    columns: namesOf(usable),
    groupColumns: namesOf(usable.filter((one) => one.answers.length > 1 && !one.namesIndividuals && !one.isRowNumbers)),
    countColumns: namesOf(columns.filter(({ holdsCounts }) => holdsCounts)),
  };
}

/** Asked last, since it matters only if the row has been counted, with an outcome that no other row has. */
function askForMoreHeadings({ layout: { doubt, first } }: Table, { column: [outcome] }: Roles, items: Item[]): void {
  const { key = "", rows = 0 } = outcome?.values[outcome.codes[first + 1] ?? 0] ?? {};
  const isCounted = rows === 1 && items.find((item) => item.key === key)?.role !== "missing";
  if (isCounted && doubt && doubt[0] !== true && !isAnswer(key) && !isOutcomeWord(key))
    ask("header", m("reader.moreHeadings", { row: first + 1 }), doubt);
}

function remarks(
  { skipped, sheet: { name, isHeaded, hiddenRows } }: Table,
  options: DataOptions,
  unused: string[],
): Remarks {
  const isUnused = (option: string) =>
    unused.includes(option) || (option === "sheet" && !name) || (option === "header" && isHeaded);
  const ignored = Object.entries(options).flatMap(([option, value]) =>
    isUnused(option) && value !== undefined ? option : [],
  );
  return {
    ...(skipped.length > 0 && { skipped }),
    ...(hiddenRows && { hiddenRows }),
    ...(ignored.length > 0 && { ignored }),
  };
}

function orderOf(
  { isData, last, preview, columns }: Table,
  { column: [outcome], group: [group] }: Roles,
  items: Item[],
  trials: number,
): Uint8Array {
  const roles = outcome?.values.map((value) => items.find(({ key }) => key === value.key)?.role) ?? [];
  const order = new Uint8Array(trials);
  for (let [row, length] = [preview[0]?.row ?? 1, 0]; row <= last; row++) {
    const role = (isData[row] || columns.length === 1) && roles[outcome?.codes[row] ?? 0];
    const isGrouped = !group || isPresent(group.values[group.codes[row] ?? 0]?.key ?? "");
    if (role && role !== "missing" && isGrouped) order[length++] = Number(role === "success");
  }
  return order;
}
