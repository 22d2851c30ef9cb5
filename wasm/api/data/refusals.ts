import { LabError } from "../errors.ts";

/** Data that can be read in several ways. `field` is the option that settles it, and `choices` are its values. */
export class AmbiguousData extends LabError {
  readonly choices: string[];

  constructor(field: string, cause: string, choices: string[]) {
    super("ambiguous", field, `${cause} Choose ${field} from ${listed(choices)}.`);
    this.choices = choices;
  }
}

export const mostBytes = 50 * 2 ** 20;
/** Rows times columns. Only a table that is nearly empty can reach it within the size limit. */
const mostCells = 1e8;
/** As in a spreadsheet. */
const mostColumns = 16_384;

export const quoted = (text: string) => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

export function listed(texts: string[]): string {
  const shown = texts.slice(0, 20).map(quoted).join(", ");
  return texts.length > 20 ? `${shown} and ${texts.length - 20} more` : shown;
}

export function refuseData(message: string): never {
  throw new LabError("invalid", "data", message);
}

export function refuseChoice(field: string, value: string, choices: string[]): never {
  throw new LabError("invalid", field, `${field} is ${quoted(value)}, but must be one of ${listed(choices)}.`);
}

export function checkSize(bytes: number, state = ""): void {
  if (bytes <= mostBytes) return;
  const megabytes = Math.ceil((10 * bytes) / 2 ** 20) / 10;
  throw new LabError("limit", "data", `The data is ${megabytes} MB${state}, but must be at most 50 MB.`);
}

export function checkRun(outcomes: number): void {
  if (outcomes > 1e7)
    throw new LabError("limit", "data", `The run has ${outcomes} letters, but must have at most 10,000,000.`);
}

export function checkSpan(rows: number, columns: number): void {
  if (columns <= mostColumns && rows * columns <= mostCells) return;
  const span = `${rows} × ${columns} cells`;
  throw new LabError(
    "limit",
    "data",
    `The data spans ${span}, but must span at most 16,384 columns and 100,000,000 cells.`,
  );
}
