// Adds up a table by the roles of its columns.

import { m } from "../messages/text.ts";
import type { Roles } from "./candidates.ts";
import { type Column, isPresent } from "./column.ts";
import { quoted, throwError } from "./errors.ts";
import type { Table } from "./table.ts";
import { countIn, keyOf } from "./words.ts";

export type ValueRole = "success" | "failure" | "missing";

/** One outcome, with its count in each group and then in none. It has a `role` where the table settles that. */
export type Item = { key: string; label: string; counts: number[]; role?: ValueRole; firstRow?: number };

export const sum = (counts: Iterable<number>): number => [...counts].reduce((total, count) => total + count, 0);
const codeCount = 256;

/** The total weight of the rows with each value of the group, and within that each value of the outcome. */
function crossed(
  { isData, last }: Table,
  group?: Column,
  outcome?: Column,
  weight?: Pick<Column, "countAt">,
): Float64Array {
  const cells = new Float64Array(codeCount * (group?.values.length ?? 1));
  for (let row = 1; row <= last; row++) {
    const cell = (group?.codes[row] ?? 0) * codeCount + (outcome?.codes[row] ?? 0);
    if (isData[row]) cells[cell] = (cells[cell] as number) + (weight?.countAt(row) ?? 1);
  }
  return cells;
}

export function tallyOf(table: Table, roles: Roles): { items: Item[]; groups?: string[] } {
  const [group] = roles.group;
  // Several columns of outcomes, or of their counts, are groups side by side.
  const sides = [roles.column, roles.count].find((columns) => roles.column.length > 0 && columns.length > 1);
  const groups = (group?.answers ?? sides)?.map(({ label }, place) => label || `Column ${place + 1}`);
  const size = groups?.length ?? 1;
  const slots = group?.values.map((value) => (isPresent(value.key) ? group.answers.indexOf(value) : size));
  const items = new Map<string, Item>();
  const add = (item: Omit<Item, "counts">, cells: Float64Array, code = 0, side = 0) => {
    const { counts } = items.get(item.key) ?? { counts: new Array<number>(size + 1).fill(0) };
    for (const [place, slot] of (slots ?? [side]).entries())
      counts[slot] = (counts[slot] ?? 0) + (cells[place * codeCount + code] ?? 0);
    items.set(item.key, { ...item, ...items.get(item.key), counts });
  };
  /** A closing total must match. Only where one outcome is listed does it leave the rest to the other. */
  const totalled = (count: Column | undefined, outcome?: Column) => {
    const cells = crossed(table, group, outcome, count);
    const [added, total] = [sum(cells), count && countIn(table.total?.cells[table.columns.indexOf(count)] ?? "")];
    if (total === undefined || total === added) return cells;
    if (total > added && outcome?.answers.length === 1 && !groups)
      add({ key: "\0other", label: "other" }, Float64Array.of(total - added));
    else
      throwError(
        m("reader.wrongTotal", { row: table.total?.row ?? 0, total, column: quoted(count?.name ?? ""), added }),
      );
    return cells;
  };

  const pairs = roles.column.flatMap((outcome) =>
    (roles.count[0] ? roles.count : [undefined]).map((count) => ({ outcome, count })),
  );
  for (const [side, { outcome, count }] of pairs.entries()) {
    const cells = totalled(count, outcome);
    for (const [code, value] of outcome.values.entries()) if (value.rows > 0) add(value, cells, code, side % size);
  }
  for (const column of pairs.length > 0 ? [] : [...roles.count, ...roles.successes, ...roles.failures]) {
    const role = roles.successes.includes(column) ? "success" : roles.failures.includes(column) ? "failure" : undefined;
    const label = column.label || column.name;
    add({ key: keyOf(label) || "\0NA", label, role }, totalled(column));
  }
  for (const trials of roles.trials) {
    const parts = [...roles.successes, ...roles.failures];
    const countAt = (row: number) => {
      const most = trials.countAt(row);
      const known = parts.reduce((total, part) => total + part.countAt(row), 0);
      return known <= most ? most - known : throwError(m("reader.fewTrials", { row, outcomes: known, trials: most }));
    };
    const role = roles.successes.length === 0 ? "success" : roles.failures.length === 0 ? "failure" : "missing";
    add({ key: "\0rest", label: "other", role }, crossed(table, group, undefined, { countAt }));
  }
  return { items: [...items.values()], groups };
}
