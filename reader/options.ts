import type { MessageId } from "../messages/text.ts";
import { choice, fields, typeError } from "../wasm/api/arguments.ts";

type Word = string | number | boolean;
type OneOrMore<T> = T | T[];

export interface DataOptions {
  sheet?: string;
  /** Whether the table opens with headings, or how many rows of them. */
  header?: boolean | number;
  /** The numbers of rows to set aside, or "none". */
  skip?: OneOrMore<number> | "none";
  /** The column of outcomes. Several are groups side by side; "none" says that the headings are the outcomes. */
  column?: OneOrMore<string>;
  /** The column of counts, or "none" where each row is one observation. */
  count?: OneOrMore<string>;
  /** Columns of counts. */
  successes?: OneOrMore<string>;
  failures?: OneOrMore<string>;
  trials?: string;
  /** The column that splits the rows into groups. */
  group?: string;
  /** The value or values that are a success. All others are failures. */
  success?: OneOrMore<Word>;
  /** Values to leave out, beside empty cells and marks such as NA. */
  missing?: OneOrMore<Word>;
  /** What an empty cell is. */
  blank?: "missing" | "failure";
  /** What stands between several answers in one cell, or "none". */
  separator?: string;
  /** Asks for the outcomes in row order too. */
  order?: boolean;
}

/** What an option takes to say that nothing has its role. */
export const none = "none";

export const listOf = (value?: OneOrMore<Word>): string[] => [value ?? []].flat().map(String);

const isName = (value: unknown) => typeof value === "string";
const isWhole = (value: unknown) => Number.isInteger(value) && Number(value) >= 0;
const isWord = (value: unknown) => ["string", "number", "boolean"].includes(typeof value);
const each = (test: typeof isName | typeof isWord) => (value: unknown) => [value].flat().every(test);

const rules: [(value: unknown) => boolean, MessageId & `type.${string}`, ...(keyof DataOptions)[]][] = [
  [isName, "type.name", "sheet", "trials", "group", "separator", "blank"],
  [each(isName), "type.names", "column", "count", "successes", "failures"],
  [each(isWord), "type.values", "success", "missing"],
  [(value) => value === none || each(isWhole)(value), "type.rows", "skip"],
  [(value) => typeof value === "boolean" || isWhole(value), "type.header", "header"],
  [(value) => typeof value === "boolean", "type.boolean", "order"],
];

export function checkOptions(given: DataOptions): DataOptions {
  fields(
    "options",
    given,
    rules.flatMap(([, , ...names]) => names),
  );
  for (const [test, wanted, ...names] of rules) {
    for (const name of names) if (given[name] !== undefined && !test(given[name])) typeError(wanted, name, given[name]);
  }
  choice("blank", given.blank ?? "missing", ["missing", "failure"]);
  return given;
}
