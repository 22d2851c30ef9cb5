import type { RunOptions } from "../../wasm/api/draws.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { answersTo } from "../classroom/answers.ts";
import { makeSet } from "../classroom/students.ts";
import { buildReport } from "../report/build.ts";
import { restate } from "../report/restate.ts";

/** What the page can ask of the engine. A task takes the API and one value, and may be async or a generator. */
export const tasks = {
  report: buildReport,
  restate,
  sample: (lab: Lab, { subject, ...run }: RunOptions & { subject: Subject }) => lab.sample(subject, run),
  answers: answersTo,
  homework: makeSet,
  checkCategories: (lab: Lab, size: number) => lab.check("categories", "The number of categories", size),
};

export type Tasks = typeof tasks;
