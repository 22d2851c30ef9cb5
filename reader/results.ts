import type { Message } from "../messages/text.ts";
import { type ErrorCode, LabError } from "../wasm/api/errors.ts";
import type { Roles } from "./candidates.ts";
import type { AmbiguousData, Choice } from "./errors.ts";
import type { ValueRole } from "./tally.ts";

/** A reading yields how far it has come, from 0 to 1. */
export type Work<T> = Generator<number, T>;

/** What a result has to own up to. Each is there only if there is any. */
export interface Remarks {
  /** Titles, totals and other rows that were set aside: the first 1,000. */
  skipped?: { row: number; text: string }[];
  /** Rows that a filter or their author has hidden. They are counted. */
  hiddenRows?: number;
  /** Options that had no part in this reading. */
  ignored?: string[];
}

export type Counts = { successes: number; trials: number; missing: number };
/** `order` has 1 for each success and 0 for each failure. */
export type Outcomes = Counts & Remarks & { groups?: (Counts & { name: string })[]; order?: Uint8Array };
export type Categories = Remarks & { categories: string[]; counts: number[]; missing: number };

/** How the data was understood, as far as the reading got, and either its result or the problem that stopped it. */
export interface Description<Result = unknown> extends Remarks {
  sheets?: string[];
  sheet?: string;
  header?: boolean;
  /** The table's first rows of data, under each column's name and role. */
  grid?: {
    headings: number;
    size: number;
    names: string[];
    roles: (keyof Roles | "none")[];
    rows: { row: number; cells: string[] }[];
  };
  /** The columns that can hold outcomes, groups and counts, and the first that does. */
  columns?: string[];
  groupColumns?: string[];
  countColumns?: string[];
  column?: string;
  group?: string;
  count?: string;
  values?: { label: string; count: number; role?: ValueRole }[];
  result?: Result;
  problem?: { code: ErrorCode; field: string; message: string; text: Message; choices?: Choice[] };
}

export function* described<Result>(read: (description: Description) => Work<Result>): Work<Description<Result>> {
  const description: Description<never> = {};
  try {
    const result = yield* read(description);
    return { ...description, result };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const { code, field, message, text, choices } = error as AmbiguousData;
    return { ...description, problem: { code, field, message, text, choices } };
  }
}
