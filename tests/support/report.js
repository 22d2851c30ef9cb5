import assert from "node:assert/strict";
import { load } from "../../dist/api.mjs";
import { showProblems } from "../../web/model/report/show.ts";
import { expand } from "../../web/model/scenario/expand.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { finishedReport } from "./whole-report.js";

const lab = await load();

/** The report that the page would draw for a spelling. Fails on any problem that the page would show. */
export function reportOf(spelling) {
  const { scenario, problems } = readScenario(expand(spelling));
  const report = finishedReport(lab, scenario);
  const { panels } = report;
  const refusals = panels.flatMap(({ refusal }) => refusal ?? []);
  assert.deepEqual([...problems, ...showProblems(panels, scenario.show), ...refusals], []);
  return report;
}
