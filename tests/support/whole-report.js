import { LabError } from "../../wasm/api/errors.ts";
import { ScenarioError } from "../../web/model/input/problem.ts";
import { expand } from "../../web/model/scenario/expand.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { buildReport } from "../../web/worker/views/build.ts";
import { inEnglish, problemsInEnglish } from "./english.js";

// dist/api.mjs has its own copy of the class, whose refusals the views must know as they do in the page.
Object.defineProperty(LabError, Symbol.hasInstance, { value: (error) => error?.name === "LabError" });

/** The result of work that is done in steps. */
export function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export const finishedReport = (lab, scenario) => inEnglish(finished(buildReport(lab, scenario)));

/** The report for a scenario's names, whose values may be numbers. */
export function wholeReport(lab, names) {
  const rawScenario = Object.fromEntries(Object.entries(names).map(([name, value]) => [name, String(value)]));
  const { scenario, problems } = readScenario(rawScenario);
  if (problems.length > 0) throw new Error(problemsInEnglish(problems)[0].message);
  return finishedReport(lab, scenario);
}

/** What the page would show for a raw scenario: a report, or the problems that stop one. A crash is thrown. */
export function outcomeOf(lab, rawScenario) {
  const { scenario, problems } = readScenario(expand(rawScenario));
  if (problems.length > 0) return { problems: problemsInEnglish(problems) };
  try {
    return { report: finishedReport(lab, scenario), problems };
  } catch (error) {
    if (error instanceof ScenarioError) return { problems: problemsInEnglish([error.problem]) };
    if (error instanceof LabError) return { problems: [{ message: error.message }] };
    throw error;
  }
}
