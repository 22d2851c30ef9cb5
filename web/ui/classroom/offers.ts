import { sizeOf } from "../../model/homework/estimator.ts";
import { simulatedMark } from "../../model/homework/question.ts";
import type { Report } from "../../model/report/report.ts";
import { ask } from "../threads/engine.ts";

/** Which simulated questions a guess would not pass. Whether a mistake would pass is judged for each student's data. */
export class Offers {
  /** Undefined until the engine has said. */
  items: Set<string> | undefined;
  #report?: Report;
  #job?: AbortController;

  /** Asks the engine, unless this is the report that it was last asked about. */
  follow(report: Report, onReady: () => void): void {
    if (report === this.#report) return;
    this.#job?.abort();
    const job = new AbortController();
    [this.#report, this.#job, this.items] = [report, job, undefined];
    const items = report.rows.filter(sizeOf).map(({ id }) => simulatedMark + id);
    const scenario = { ...report.scenario, ask: items, step: undefined, order: undefined };
    ask("answers", scenario, { signal: job.signal })
      // If the engine gives up on a range, no student's answer could be marked by it either.
      .catch(() => [])
      .then((answers) => {
        if (job !== this.#job) return;
        this.items = new Set(items.filter((_, index) => answers?.[index] && answers[index].admits !== "guess"));
        onReady();
      });
  }
}
