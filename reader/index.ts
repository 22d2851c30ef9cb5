import { type DataSource, openSheets } from "./open.ts";
import type { DataOptions } from "./options.ts";
import { Reader } from "./reading.ts";
import { type Categories, type Description, described, type Outcomes, type Work } from "./results.ts";

export type { Categories, DataOptions, DataSource, Description, Outcomes };

function finished<T>(work: Work<T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

export const openReader = async (source: DataSource): Promise<Reader> => new Reader(await openSheets(source));

/** Successes and trials in pasted cells, a run of outcomes, or a CSV, TSV, text, xlsx or zip file. */
export const readData = async (source: DataSource, options: DataOptions = {}): Promise<Outcomes> =>
  finished((await openReader(source)).outcomes(options));

/** The count of each value in a column, in the order in which they first appear. */
export const readCategories = async (source: DataSource, options: DataOptions = {}): Promise<Categories> =>
  finished((await openReader(source)).categories(options));

export interface OpenData {
  outcomes(options?: DataOptions): Description<Outcomes>;
  categories(options?: DataOptions): Description<Categories>;
}

/** Opens data once, for a caller that shows what was read and lets the reader change the options. */
export async function openData(source: DataSource): Promise<OpenData> {
  const reader = await openReader(source);
  return {
    outcomes: (options = {}) => finished(described((description) => reader.outcomes(options, description))),
    categories: (options = {}) => finished(described((description) => reader.categories(options, description))),
  };
}
