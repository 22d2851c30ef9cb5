import { LabError } from "../wasm/api/errors.ts";

/** A value for one of the reader's options. */
export type Choice = string | number | boolean | string[] | number[];

/** Data that can be read in several ways. `field` is the option that settles it, and `choices` are its values. */
export class AmbiguousData extends LabError {
  readonly choices: Choice[];

  constructor(field: string, cause: string, choices: Choice[]) {
    super("ambiguous", field, `${cause} Choose ${field} from ${listed(choices)}.`);
    this.choices = choices;
  }
}

export const mostBytes = 50 * 2 ** 20;

export const quoted = (text: string) => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

export function listed(choices: Choice[]): string {
  const shown = choices
    .slice(0, 20)
    .map((one) => (typeof one === "string" ? quoted(one) : JSON.stringify(one).replace(/^(.{200}).+/, "$1…]")));
  return shown.join(", ") + (choices.length > 20 ? ` and ${choices.length - 20} more` : "");
}

/** Those that pass each test in turn. A test that none would pass is left out. */
export const narrowed = <T>(candidates: T[], ...tests: ((candidate: T) => boolean)[]): T[] =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), candidates);

export function ask(field: string, cause: string, choices: Choice[]): never {
  throw new AmbiguousData(field, cause, choices);
}

export function refuse(message: string, code: "invalid" | "limit" = "invalid", field = "data"): never {
  throw new LabError(code, field, message);
}

export function refuseChoice(field: string, value: string, choices: string[]): never {
  return refuse(`${field} is ${quoted(value)}, but must be one of ${listed(choices)}.`, "invalid", field);
}

export function checkSize(bytes: number, state = ""): void {
  const megabytes = Math.ceil((10 * bytes) / 2 ** 20) / 10;
  if (bytes > mostBytes) refuse(`The data is ${megabytes} MB${state}, but must be at most 50 MB.`, "limit");
}

/** Only a table that is nearly empty can reach these within the limit on bytes. */
export function checkSpan(rows: number, columns: number): void {
  if (columns <= 16_384 && rows * columns <= 1e8) return;
  refuse(
    `The data spans ${rows} × ${columns} cells, but the limits are 16,384 columns and 100,000,000 cells.`,
    "limit",
  );
}
