import type { Belief } from "../../../wasm/api/belief.ts";
import type { Expression, Variable } from "../expression/tree.ts";
import type { Report, Update } from "../report/report.ts";

/** What the formulas of one report share: its updates, and the names that its beliefs and data have been given. */
export class Scope {
  readonly report: Report;
  /** Those that have been used so far, in order. */
  readonly beliefs = new Set<Belief>();
  /** Short tables that are worth printing: the values of each, and their probabilities. */
  readonly tables: { size: number; columns: Expression[] }[] = [];
  /** The priors and the data, which a script states before it works anything out. */
  readonly givens: Variable[] = [];
  readonly #owners = new Map<string, unknown[]>();

  constructor(report: Report) {
    this.report = report;
  }

  /** "" for the first owner of a name, then "2", "3", ... */
  suffix(name: string, owner: unknown): string {
    const owners = this.#owners.get(name) ?? [];
    if (!owners.includes(owner)) this.#owners.set(name, [...owners, owner]);
    const count = (this.#owners.get(name) as unknown[]).indexOf(owner) + 1;
    return count > 1 ? String(count) : "";
  }

  updateOf(belief: Belief): Update | undefined {
    return this.report.updates.find(({ posterior }) => posterior === belief);
  }
}
