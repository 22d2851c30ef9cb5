import { checkValues, chooseSheet, columnNamed, findOutcomes, namesOf } from "./choose.ts";
import type { Column } from "./column.ts";
import { findCounts, noCounts } from "./counts.ts";
import type { Settings } from "./options.ts";
import { quoted, refuseData } from "./refusals.ts";
import { checkSettled, type Role, rolesOf } from "./roles.ts";
import { type SkippedRow, type Table, tableOf } from "./table.ts";
import { tallyOf } from "./tally.ts";
import { lengthened } from "./wide.ts";
import { keyOf } from "./words.ts";
import type { Sheet } from "./workbook.ts";

export interface Counts {
  successes: number;
  trials: number;
  missing: number;
}

export interface Outcomes extends Counts {
  groups?: (Counts & { name: string })[];
  /** 1 for each success and 0 for each failure. A table of counts has no order. */
  order?: Uint8Array;
}

export interface Categories {
  categories: string[];
  counts: number[];
  missing: number;
}

/** How data was understood. Fields are filled in this order, as far as the reading gets. */
export interface Reading {
  sheets?: string[];
  sheet?: string;
  header?: boolean;
  /** Titles, totals and other rows that are not data. */
  skipped?: SkippedRow[];
  /** The columns that can hold outcomes, groups and counts. */
  columns?: string[];
  groupColumns?: string[];
  countColumns?: string[];
  group?: string;
  column?: string;
  count?: string;
  values?: { label: string; count: number; role?: Role }[];
}

const opposite = { success: "failure", failure: "success", missing: "missing" };
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

export function outcomesIn(sheets: Sheet[], settings: Settings, reading: Reading): Outcomes {
  const wanted = [settings.success ?? []].flat().map(keyOf);
  const { table, outcome, count, group, tally, values } = readValues(sheets, settings, reading, wanted);
  const roles = rolesOf(outcome, settings.success, settings.missing.map(keyOf));
  reading.values = values.map((value, place) => ({ ...value, role: roles[place] }));
  checkSettled(outcome, roles);

  const parts = tally.cells.map((cells) => {
    const having = (role: Role) =>
      sum(cells.filter((_, place) => (roles[place] ?? "missing") === role)) +
      (role === opposite[roles[0] ?? "missing"] ? tally.remainder : 0);
    return { successes: having("success"), trials: having("success") + having("failure"), missing: having("missing") };
  });
  const total = (name: keyof Counts) => sum(parts.map((part) => part[name]));
  const result: Outcomes = {
    successes: total("successes"),
    trials: total("trials"),
    missing: total("missing") + tally.ungrouped,
  };
  if (group) result.groups = parts.map((part, place) => ({ name: group.values[place]?.label ?? "", ...part }));
  if (settings.order && !count) result.order = orderOf(table, outcome, roles, group);
  return result;
}

export function categoriesIn(sheets: Sheet[], settings: Settings, reading: Reading): Categories {
  const { outcome, tally, values } = readValues(sheets, { ...settings, group: undefined }, reading, "categories");
  const missing = settings.missing.map(keyOf);
  const isKept = (place: number) => !missing.includes(outcome.values[place]?.key ?? "");
  reading.values = values.map((value, place) => (isKept(place) ? value : { ...value, role: "missing" }));
  const kept = values.filter((_, place) => isKept(place));
  if (tally.remainder > 0) kept.push({ label: "other", count: tally.remainder });
  const counts = kept.map((value) => value.count);
  return {
    categories: kept.map((value) => value.label),
    counts,
    missing: sum(tally.cells.flat()) + tally.remainder - sum(counts),
  };
}

function readValues(sheets: Sheet[], settings: Settings, reading: Reading, wanted: string[] | "categories") {
  reading.sheets = namesOf(sheets.filter(({ name, grid }) => name && grid.height > 0));
  const sheet = chooseSheet(sheets, settings.sheet);
  reading.sheet = sheet.name;
  const typed = tableOf(sheet.grid, settings.header);
  if (!sheet.grid.headed) reading.header = typed.header;
  const table = lengthened(typed, settings.column);
  reading.skipped = table.skipped;
  reading.columns = namesOf(table.columns.filter((column) => !column.isCrowded));
  reading.groupColumns = namesOf(table.columns.filter((column) => column.values.length > 1 && !column.isIdentifier));
  reading.countColumns = namesOf(
    table.columns.filter((column) => column.isCounts && (column.index > 0 || !column.isRowNumbers)),
  );

  const named = (field: string, name?: string) => (name === undefined ? undefined : columnNamed(table, field, name));
  const group = named("group", settings.group);
  reading.group = group && checkValues("group", group).name;
  const given = settings.count === noCounts ? undefined : named("count", settings.count);
  const outcome = named("column", settings.column) ?? table.outcome ?? findOutcomes(table, [group, given], wanted);
  reading.column = checkValues("column", outcome).name;
  if (outcome === group || outcome === given)
    refuseData(`Column ${quoted(outcome.name)} holds the outcomes, so it cannot hold the groups or counts too.`);
  if (outcome.values.length === 0) refuseData(`There are no answers under ${quoted(outcome.name)}.`);
  const count = settings.count === undefined ? (table.count ?? findCounts(table, outcome, group)) : given;
  reading.count = count?.name ?? noCounts;

  const tally = tallyOf(table, outcome, count, group);
  const values = outcome.values.map(({ label }, place) => ({
    label,
    count: sum(tally.cells.map((cells) => cells[place] ?? 0)),
  }));
  reading.values = values;
  return { table, outcome, count, group, tally, values };
}

function orderOf(table: Table, outcome: Column, roles: (Role | undefined)[], group?: Column): Uint8Array {
  const order = new Uint8Array(table.rows.length);
  let length = 0;
  for (const row of table.rows) {
    const role = roles[outcome.placeAt(row)] ?? "missing";
    if (role !== "missing" && group?.placeAt(row) !== -1) order[length++] = role === "success" ? 1 : 0;
  }
  return order.slice(0, length);
}
