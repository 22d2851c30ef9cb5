import type { Report } from "../../report/report.ts";

/** A statement in R, and a comment for the end of its line. Users' words go only in the comment. */
export type Line = [statement: string, comment?: string];

/** A script as it is being written. Each name is defined once, just before its first use. */
export class Script {
  readonly lines: Line[] = [];
  readonly report: Report;
  readonly #owners = new Map<string, unknown>();
  readonly #statements = new Set<string>();

  constructor(report: Report) {
    this.report = report;
  }

  /** "" for the first owner of a name, then "2", "3", ... */
  suffix(name: string, owner: unknown): string {
    for (let count = 1; ; count++) {
      const key = `${name} ${count}`;
      if (!this.#owners.has(key)) this.#owners.set(key, owner);
      if (this.#owners.get(key) === owner) return count > 1 ? String(count) : "";
    }
  }

  once(statement: string): void {
    if (!this.#statements.has(statement)) this.lines.push([statement]);
    this.#statements.add(statement);
  }

  /** Prints columns side by side, if the view shows tables and they are short. */
  table(length: number, ...columns: string[]): void {
    const hasTables = this.report.panels.some(({ blocks }) => blocks.some(({ type }) => type === "table"));
    if (hasTables && length > 1 && length <= 101) this.once(`print(cbind(${columns.join(", ")}))`);
  }

  /** Gives the variable that holds the value. */
  define(name: string, value: string | number): string {
    const variable = name + this.suffix(`${name} <-`, value);
    this.once(`${variable} <- ${value}`);
    return variable;
  }
}

export function vector(values: readonly number[]): string {
  const last = values.length - 1;
  if (last > 2 && values.every((value, index) => value === index / last)) return `0:${last} / ${last}`;
  if (last > 2 && values.every((value) => value === 1 / values.length)) return `rep(1 / ${last + 1}, ${last + 1})`;
  return `c(${values.join(", ")})`;
}
