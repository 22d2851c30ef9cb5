import { ask } from "../engine/client.ts";
import type { Report } from "../report/report.ts";
import { sizeOf } from "./estimator.ts";
import { simulatedMark } from "./question.ts";

let latest: { report: Report; job: AbortController; offered?: Set<string> } | undefined;

/**
 * The simulated questions that a guess would not pass, or undefined until the engine has said. Whether a mistake would
 * pass depends on the data, so that is judged for each student.
 */
export function offeredIn(report: Report, onReady: () => void): Set<string> | undefined {
  if (latest?.report === report) return latest.offered;
  latest?.job.abort();
  const attempt: typeof latest = { report, job: new AbortController() };
  latest = attempt;
  const items = report.rows.filter(sizeOf).map(({ id }) => simulatedMark + id);
  const scenario = { ...report.scenario, ask: items, step: undefined, order: undefined };
  ask("answers", scenario, { signal: attempt.job.signal })
    // If the engine gives up on a range, no student's answer could be marked by it either.
    .catch(() => [])
    .then((answers) => {
      attempt.offered = new Set(items.filter((_, index) => answers?.[index] && answers[index].admits !== "guess"));
      onReady();
    });
  return undefined;
}
