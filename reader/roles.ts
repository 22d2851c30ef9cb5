// Gives each column its role: first those that are stated, then each that only one column could have.
import { m } from "../messages/text.ts";
import { type Draft, headed, namesOf, type Roles, roleNames } from "./candidates.ts";
import { maxValues } from "./column.ts";
import { narrowed, quoted, throwChoiceError, throwError } from "./errors.ts";
import { findCount, findOutcomes } from "./long.ts";
import { listOf, none } from "./options.ts";
import { findCounts, findSuccesses } from "./wide.ts";
import { keyOf } from "./words.ts";

export function settleRoles(draft: Draft): void {
  const { options, roles } = draft;
  for (const role of roleNames) for (const name of listOf(options[role])) state(draft, role, name);
  const isClosed = roles.failures.length + roles.trials.length > 0;
  if (isClosed || roles.successes[0]) {
    if (roles.count[0]) throwError(m("reader.countOrSuccesses"));
    // A column of 0s and 1s turns out to count successes once it is given trials.
    roles.successes.push(...roles.column.splice(0));
  } else if (options.column === undefined && roles.count.length < 2) findOutcomes(draft);
  if (roles.column[0]) findCount(draft, roles.column[0]);
  else if (isClosed) findSuccesses(draft);
  else if (!roles.count[0]) findCounts(draft);
}

function state({ table: { columns }, roles }: Draft, role: keyof Roles, name: string): void {
  if (name === none && role !== "group" && !namesOf(columns).includes(none)) return;
  const key = keyOf(name);
  const matches = columns.filter(headed((other) => other === key));
  const column = columns.find((one) => one.name === name) ?? narrowed(matches, ({ keys }) => keys[0] === key)[0];
  if (!column) throwChoiceError(role, name, namesOf(columns));
  if (Object.values(roles).flat().includes(column)) throwError(m("reader.twoRoles", { column: quoted(column.name) }));
  if (column.isCrowded && (role === "column" || role === "group")) {
    throwError(m("reader.crowded", { role, name: quoted(name), max: maxValues }), "limit", role);
  }
  roles[role].push(column);
}
