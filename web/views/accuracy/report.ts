import type { Context } from "../../report/context.ts";
import { refusedPanel, type Step } from "../../report/panel.ts";
import type { Panel, Row } from "../../report/report.ts";
import { ladderPanel } from "./ladder.ts";
import { repeatsPanel } from "./repeats.ts";
import { singleDrawsPanel } from "./single-draws.ts";
import { exactRow, studyOf } from "./study.ts";
import { surveyOf } from "./survey.ts";
import { precisionPanel, tracePanel } from "./trace.ts";

export function* reportAccuracy(context: Context): Generator<Step, Panel[]> {
  const { lab, scenario } = context;
  const study = studyOf(context);
  const singleDraws = singleDrawsPanel(context, study);
  let exact: Row;
  try {
    // Each size works out the predictive table several times over.
    if (study.subject.kind === "count") {
      const work = study.subject.trials * study.subject.belief.components.length * study.sizes.length;
      lab.check("studiedCounts", "the future size times the prior’s parts times the number of sizes", work);
    }
    exact = exactRow(context, study);
  } catch (error) {
    return [refusedPanel({ id: "ladder", question: "How close do S draws come?" }, error), singleDraws];
  }
  const ladder = yield* ladderPanel(context, study, exact);
  const needed = lab.drawsNeeded(study.subject, { quantity: study.question.quantity, margin: scenario.margin });

  const withRepeats = scenario.show?.some((id) => /^(repeats|precision)/.test(id)) ?? true;
  const { findings, work } = surveyOf(lab, study, scenario.seed, withRepeats);
  const panels = () => [
    ladder,
    tracePanel(context, study, exact, findings),
    precisionPanel(context, study, findings, needed),
    repeatsPanel(context, study, exact, findings),
    singleDraws,
  ];
  // Drawn once the trace is ready, and again as each size's repeats come in.
  let shown = -1;
  while (!work.next().done) {
    const ready = findings.domain && withRepeats ? findings.repeats.length : -1;
    yield { done: Math.min(1, findings.done), panels: ready > shown ? panels() : undefined };
    shown = ready;
  }
  return panels();
}
