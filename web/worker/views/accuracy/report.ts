import { m } from "../../../../messages/text.ts";
import type { Note, Panel, Row } from "../../../model/report/report.ts";
import type { Context } from "../../report/context.ts";
import { failedPanel, type Step } from "../../report/panel.ts";
import { finishRows } from "../../report/pilots.ts";
import { accuracyStudyOf } from "./accuracy-study.ts";
import { ladderOf } from "./ladder.ts";
import { repeatsPanel } from "./repeats.ts";
import { singleDrawsPanel } from "./single-draws.ts";
import { exactRow, targetOf } from "./target.ts";
import { awaitedPanels, precisionPanel, tracePanel } from "./trace.ts";

/** Where pilot simulations take longer than this, the ladder is drawn without waiting for them. */
const patienceMilliseconds = 12;

export function* reportAccuracy(context: Context): Generator<Step, Panel[]> {
  const { lab, scenario } = context;
  if (context.draws === 0) {
    const notice: Note = {
      type: "note",
      id: "simulation-off",
      text: m("accuracy.off"),
      actions: [{ label: m("accuracy.switchOn"), changes: { simulation: "" } }],
      given: true,
    };
    return [{ id: "ladder", question: m("accuracy.bareQuestion"), answer: "", blocks: [notice] }];
  }
  const target = targetOf(context);
  const singleDraws = singleDrawsPanel(context, target);
  let exact: Row;
  try {
    // Each size works out the predictive table several times over.
    if (target.subject.kind === "count") {
      const work = target.subject.trials * target.subject.belief.components.length * target.sizes.length;
      lab.check("studiedCounts", m("field.studiedCounts"), work);
    }
    exact = exactRow(context, target);
  } catch (error) {
    return [failedPanel({ id: "ladder", question: m("accuracy.bareQuestion") }, error), singleDraws];
  }
  const ladder = yield* ladderOf(context, target, exact);
  const withRepeats = scenario.show?.some((id) => /^(repeats|precision)/.test(id)) ?? true;
  const { findings, work } = accuracyStudyOf(lab, target, scenario.seed, withRepeats);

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
  const needed = lab.drawsNeeded(target.subject, { quantity: target.question.quantity, margin: scenario.margin });
  const panels = () => [
    ladder.panel(),
    tracePanel(context, target, exact, findings),
    precisionPanel(context, target, findings, needed),
    repeatsPanel(context, target, exact, findings),
    singleDraws,
  ];
  // Drawn once the trace is ready, and again as each size's repeats come in.
  for (let shown = -1; withRepeats && !work.next().done; shown = findings.repeats.length)
    yield { done: Math.min(1, findings.done), panels: findings.repeats.length > shown ? panels() : undefined };
  return panels();
}
