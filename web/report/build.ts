import type { Lab } from "../../wasm/api/lab.ts";
import type { Progress } from "../engine/protocol.ts";
import type { Scenario } from "../scenario/schema.ts";
import { reporters } from "../views/reporters.ts";
import { Context } from "./context.ts";
import type { Panel, Report } from "./report.ts";

export function* buildReport(lab: Lab, scenario: Scenario): Generator<Progress<Report>, Report> {
  const context = new Context(lab, scenario);
  const reportOf = (panels: Panel[]): Report => ({
    scenario,
    panels,
    rows: panels.flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === "results" ? block.rows : []))),
    updates: context.updates,
  });

  const work = reporters[scenario.view](context);
  if (Array.isArray(work)) return reportOf(work);
  for (;;) {
    const step = work.next();
    if (step.done) return reportOf(step.value);
    yield { done: step.value.done, partial: step.value.panels && reportOf(step.value.panels) };
  }
}
