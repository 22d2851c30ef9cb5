import type { Lab } from "../../wasm/api/lab.ts";
import type { Progress } from "../engine/protocol.ts";
import type { Scenario } from "../scenario/schema.ts";
import { reporters } from "../views/reporters.ts";
import { Context } from "./context.ts";
import type { Step } from "./panel.ts";
import { finishRows } from "./pilots.ts";
import type { Panel, Report } from "./report.ts";

export function* buildReport(lab: Lab, scenario: Scenario): Generator<Progress<Report>, Report> {
  const context = new Context(lab, scenario);
  const reportOf = (panels: Panel[]): Report => ({
    scenario,
    panels,
    rows: panels.flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === "results" ? block.rows : []))),
    updates: context.updates,
  });

  function* inSteps(work: Generator<Step, Panel[]>): Generator<Progress<Report>, Panel[]> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      yield { done: step.value.done, partial: step.value.panels && reportOf(step.value.panels) };
    }
  }

  const work = reporters[scenario.view](context);
  const report = reportOf(Array.isArray(work) ? work : yield* inSteps(work));
  const pilots = finishRows(lab, report.rows);
  if (pilots.next().done) return report;
  // The picture need not wait for the errors.
  yield { done: 1, partial: report };
  while (!pilots.next().done) yield { done: 1 };
  return report;
}
