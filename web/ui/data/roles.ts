import type { Roles } from "../../../reader/candidates.ts";
import type { DataOptions } from "../../../reader/index.ts";
import type { Imported, Purpose } from "../../model/protocol/import.ts";

export type ColumnRole = keyof Roles | "none";

const eventRoles: ColumnRole[] = ["successes", "failures", "trials"];
const outcomeRoles: ColumnRole[] = ["column", "count"];

/**
 * The options once a column is given a role. The other columns keep theirs, unless they belong to the other shape of
 * table. A role that no column has had stays open, so that the reader is still asked about it.
 */
export function withRole(
  options: DataOptions,
  grid: Imported["grid"],
  purpose: Purpose,
  place: number,
  role: ColumnRole,
): DataOptions {
  const { names = [], roles: before = [] } = grid ?? {};
  const ousted = eventRoles.includes(role) ? outcomeRoles : outcomeRoles.includes(role) ? eventRoles : [];
  // Two columns of outcomes are two groups side by side.
  const isSingle =
    role === "trials" ||
    role === "group" ||
    (role === "column" && (purpose !== "groups" || before.with(place, role).includes("group")));
  const roles = before.map((old, at) =>
    at === place ? role : ousted.includes(old) || (isSingle && old === role) ? "none" : old,
  );
  const stated = (of: ColumnRole) => {
    const holders = names.filter((_, at) => roles[at] === of);
    if (holders.length > 0) return holders.length > 1 ? holders : holders[0];
    return before[place] === of && role === "none" && (of === "count" || of === "trials") ? "none" : undefined;
  };
  const { sheet, header, skip } = options;
  const [column, count, successes, failures, trials, group] = [...outcomeRoles, ...eventRoles, "group" as const].map(
    stated,
  );
  const changed = {
    column,
    count,
    successes,
    failures,
    trials: trials as string | undefined,
    group: group as string | undefined,
  };
  // What was said of the outcomes' values still holds if only the groups have changed.
  return role === "group" && before[place] === "none"
    ? { ...options, group: changed.group }
    : { sheet, header, skip, ...changed };
}
