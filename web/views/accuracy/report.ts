import type { Context } from "../../report/context.ts";
import { refusedPanel, type Step } from "../../report/panel.ts";
import { finishRows } from "../../report/pilots.ts";
import type { Panel, Row } from "../../report/report.ts";
import { ladderOf } from "./ladder.ts";
import { repeatsPanel } from "./repeats.ts";
import { singleDrawsPanel } from "./single-draws.ts";
import { exactRow, studyOf } from "./study.ts";
import { surveyOf } from "./survey.ts";
import { awaitedPanels, precisionPanel, tracePanel } from "./trace.ts";

/** Where pilot simulations take longer than this, the ladder is drawn without waiting for them. */
const patienceMilliseconds = 12;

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
  const ladder = yield* ladderOf(context, study, exact);
  const withRepeats = scenario.show?.some((id) => /^(repeats|precision)/.test(id)) ?? true;
  const { findings, work } = surveyOf(lab, study, scenario.seed, withRepeats);

  function* findErrors(): Generator<void> {
    yield* finishRows(lab, ladder.rows);
    while (!findings.domain && !work.next().done) yield;
  }
  const isLadderShown = scenario.show?.some((id) => id.startsWith("ladder")) ?? true;
  let due =
    isLadderShown && ladder.rows.some(({ pending }) => pending) ? performance.now() + patienceMilliseconds : Infinity;
  for (const _ of findErrors()) {
    const isLate = performance.now() > due;
    yield { done: 0, panels: isLate ? [ladder.panel(), ...awaitedPanels(), singleDraws] : undefined };
    if (isLate) due = Infinity;
  }
  const needed = lab.drawsNeeded(study.subject, { quantity: study.question.quantity, margin: scenario.margin });
  const panels = () => [
    ladder.panel(),
    tracePanel(context, study, exact, findings),
    precisionPanel(context, study, findings, needed),
    repeatsPanel(context, study, exact, findings),
    singleDraws,
  ];
  // Drawn once the trace is ready, and again as each size's repeats come in.
  for (let shown = -1; withRepeats && !work.next().done; shown = findings.repeats.length)
    yield { done: Math.min(1, findings.done), panels: findings.repeats.length > shown ? panels() : undefined };
  return panels();
}
