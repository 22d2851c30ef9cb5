import { buildReport } from "../../web/report/build.ts";
import { readScenario } from "../../web/scenario/schema.ts";

export function finishedReport(lab, scenario) {
  const work = buildReport(lab, scenario);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The report for a scenario's names, whose values may be numbers. */
export function wholeReport(lab, names) {
  const spelling = Object.fromEntries(Object.entries(names).map(([name, value]) => [name, String(value)]));
  const { scenario, problems } = readScenario(spelling);
  if (problems.length > 0) throw new Error(problems[0].message);
  return finishedReport(lab, scenario);
}
