import { clipped, commas, type Message, m, type Text } from "../messages/text.ts";
import { LabError } from "../wasm/api/errors.ts";

/** A value for one of the reader's options. */
export type Choice = string | number | boolean | string[] | number[];

/** Data that can be read in several ways. `field` is the option that settles it, and `choices` are its values. */
export class AmbiguousData extends LabError {
  readonly choices: Choice[];

  constructor(field: string, cause: Message, choices: Choice[]) {
    super("ambiguous", field, m("reader.choose", { cause, field, choices: listed(choices) }));
    this.choices = choices;
  }
}

export const maxBytes = 50 * 2 ** 20;

export const quoted = (text: string) => `"${clipped(text)}"`;

export function listed(choices: Choice[]): Text {
  const shown = choices
    .slice(0, 20)
    .map((one) => (typeof one === "string" ? quoted(one) : JSON.stringify(one).replace(/^(.{200}).+/, "$1…]")));
  return choices.length > 20 ? m("reader.andMore", { shown: commas(shown), more: choices.length - 20 }) : commas(shown);
}

/** Those that pass each test in turn. A test that none would pass is left out. */
export const narrowed = <T>(candidates: T[], ...tests: ((candidate: T) => boolean)[]): T[] =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), candidates);

export function ask(field: string, cause: Message, choices: Choice[]): never {
  throw new AmbiguousData(field, cause, choices);
}

export function throwError(message: Message, code: "invalid" | "limit" = "invalid", field = "data"): never {
  throw new LabError(code, field, message);
}

export function throwChoiceError(field: string, value: string, choices: string[]): never {
  return throwError(m("type.oneOf", { field, value: quoted(value), wanted: listed(choices) }), "invalid", field);
}

export function checkSize(bytes: number, isUnpacked = false): void {
  const megabytes = Math.ceil((10 * bytes) / 2 ** 20) / 10;
  if (bytes > maxBytes) throwError(m("reader.tooLarge", { megabytes, isUnpacked }), "limit");
}

/** Only a table that is nearly empty can reach these within the limit on bytes. */
export function checkSpan(rows: number, columns: number): void {
  if (columns <= 16_384 && rows * columns <= 1e8) return;
  throwError(m("reader.tooWide", { rows, columns }), "limit");
}
