import { type ErrorCode, LabError } from "../errors.ts";
import { type DataSource, openSheets } from "./open.ts";
import { type DataOptions, settingsOf } from "./options.ts";
import { type Categories, categoriesIn, type Outcomes, outcomesIn, type Reading } from "./reading.ts";
import { AmbiguousData } from "./refusals.ts";

export type { Categories, DataOptions, DataSource, Outcomes };

/** Successes and trials in pasted cells, a run of outcomes, or a CSV, TSV, text or xlsx file. */
export async function readData(source: DataSource, options: DataOptions = {}): Promise<Outcomes> {
  const settings = settingsOf(options);
  return outcomesIn(await openSheets(source), settings, {});
}

/** The count of each value in a column, in the order in which they first appear. */
export async function readCategories(source: DataSource, options: DataOptions = {}): Promise<Categories> {
  const settings = settingsOf(options);
  return categoriesIn(await openSheets(source), settings, {});
}

/** How the data was understood, and either its result or the problem that stopped the reading. */
export interface Description<Result> extends Reading {
  result?: Result;
  problem?: { code: ErrorCode; field: string; message: string; choices?: string[] };
}

export interface OpenData {
  outcomes(options?: DataOptions): Description<Outcomes>;
  categories(options?: DataOptions): Description<Categories>;
}

/** Parses data once, for a caller that shows what was read and lets the reader change the options. */
export async function openData(source: DataSource): Promise<OpenData> {
  const sheets = await openSheets(source);
  const describer =
    <Result>(read: (...given: Parameters<typeof outcomesIn>) => Result) =>
    (options: DataOptions = {}) => {
      const description: Description<Result> = {};
      try {
        description.result = read(sheets, settingsOf(options), description);
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        const { code, field, message } = error;
        description.problem = {
          code,
          field,
          message,
          choices: error instanceof AmbiguousData ? error.choices : undefined,
        };
      }
      return description;
    };
  return { outcomes: describer(outcomesIn), categories: describer(categoriesIn) };
}
