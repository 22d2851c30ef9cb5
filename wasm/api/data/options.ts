import { options, refuseType } from "../arguments.ts";

type Word = string | number | boolean;

export interface DataOptions {
  sheet?: string;
  /** Whether the table opens with a row of headings. */
  header?: boolean;
  /** The column of outcomes. */
  column?: string;
  /** The column of counts, or "none" where each row is one observation. */
  count?: string;
  /** The column that splits the rows into groups. */
  group?: string;
  /** The value or values that are a success. All others are failures. */
  success?: Word | Word[];
  /** Values to leave out, beside empty cells and marks such as NA. */
  missing?: Word | Word[];
  /** Asks for the outcomes in row order too. */
  order?: boolean;
}

export interface Settings extends DataOptions {
  success?: string | string[];
  missing: string[];
}

export function settingsOf(given: DataOptions): Settings {
  options("options", given, ["sheet", "header", "column", "count", "group", "success", "missing", "order"]);
  const check = (type: string, wanted: string, ...names: (keyof DataOptions)[]) => {
    for (const name of names)
      if (![type, "undefined"].includes(typeof given[name])) refuseType(name, given[name], wanted);
  };
  check("string", "a name", "sheet", "column", "count", "group");
  check("boolean", "true or false", "header", "order");
  const word = (field: string) => (value: Word) =>
    ["string", "number", "boolean"].includes(typeof value) ? String(value) : refuseType(field, value, "a cell's value");
  const { success, missing = [] } = given;
  return {
    ...given,
    success: Array.isArray(success)
      ? success.map(word("success"))
      : success === undefined
        ? undefined
        : word("success")(success),
    missing: [missing].flat().map(word("missing")),
  };
}
