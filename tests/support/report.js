import assert from "node:assert/strict";
import { load } from "../../dist/api.mjs";
import { showProblems } from "../../web/model/report/show.ts";
import { expand } from "../../web/model/scenario/expand.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { finishedReport } from "./whole-report.js";

const lab = await load();

/** The report that the page would draw for a raw scenario. Fails on any problem that the page would show. */
export function reportOf(rawScenario) {
  const { scenario, problems } = readScenario(expand(rawScenario));
  const report = finishedReport(lab, scenario);
  const { panels } = report;
  const failures = panels.flatMap(({ failure }) => failure ?? []);
  assert.deepEqual([...problems, ...showProblems(panels, scenario.show), ...failures], []);
  return report;
}
