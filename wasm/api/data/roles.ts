import type { Column } from "./column.ts";
import { AmbiguousData, listed, quoted, refuseChoice } from "./refusals.ts";
import { isOutcomeWord, keyOf, meansSuccess } from "./words.ts";

/** What a value counts as. */
export type Role = "success" | "failure" | "missing";

/**
 * The role of each of a column's values, as far as it is settled. One success word takes its synonyms with it (yes,
 * Y and 1); a list is taken as it stands.
 */
export function rolesOf(
  column: Column,
  success: string | string[] | undefined,
  missing: string[],
): (Role | undefined)[] {
  const keys = column.values.map((value) => value.key);
  const kept = keys.filter((key) => !missing.includes(key));
  const wanted = [success ?? []].flat().map(keyOf);
  const isPlain = column.isPlain || kept.every(isOutcomeWord);
  const sideOf = (key: string) => (isPlain ? meansSuccess(key, [...kept, ...wanted]) : undefined);
  const side = typeof success === "string" ? sideOf(keyOf(success)) : undefined;

  const absent = [success ?? []].flat().find((word) => !keys.includes(keyOf(word)));
  const labels = column.values.map((value) => value.label);
  if (absent !== undefined && side === undefined) refuseChoice("success", absent, labels);

  const isSuccess = (key: string) =>
    success === undefined ? sideOf(key) : wanted.includes(key) || (side !== undefined && sideOf(key) === side);
  return keys.map((key) => {
    if (missing.includes(key)) return "missing";
    const verdict = isSuccess(key);
    return verdict === undefined ? undefined : verdict ? "success" : "failure";
  });
}

export function checkSettled(column: Column, roles: (Role | undefined)[]): void {
  const strays = column.values.filter((_, place) => !roles[place]);
  const [first] = strays;
  if (!first) return;
  const cause = roles.some((role) => role && role !== "missing")
    ? `Column ${quoted(column.name)} also holds ${listed(strays.map((value) => value.label))}, first in row ` +
      `${first.firstLine}. List such values as missing to leave them out, or name the success to count them as failures.`
    : `Nothing says which value in column ${quoted(column.name)} is a success.`;
  const labels = column.values.filter((_, place) => roles[place] !== "missing").map((value) => value.label);
  throw new AmbiguousData("success", cause, labels);
}
