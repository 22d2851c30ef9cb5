import { importData } from "../data/task.ts";
import { buildReport } from "../report/build.ts";
import { restate } from "../report/restate.ts";

/** What the page can ask of the engine. A task takes the API and one value, and may be async or a generator. */
export const tasks = {
  report: buildReport,
  restate,
  importData,
};

export type Tasks = typeof tasks;
