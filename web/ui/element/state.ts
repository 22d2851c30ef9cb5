import type { Problem, ScenarioError } from "../../model/input/problem.ts";
import type { Report } from "../../model/report/report.ts";
import { showProblems } from "../../model/report/show.ts";
import { type Borrowed, stillBorrowed } from "../../model/scenario/example.ts";
import { expand } from "../../model/scenario/expand.ts";
import { isName, type RawScenario, readScenario, type Scenario } from "../../model/scenario/schema.ts";
import type { FormHost } from "../controls/form.ts";
import { ask } from "../threads/engine.ts";

/** Work shorter than this shows no progress bar. */
const patienceMilliseconds = 200;
const defaults = readScenario({}).scenario;

/** One lab's state: the author's scenario, the reader's changes to it, and the last good report. */
export class LabState implements FormHost {
  rawScenario: RawScenario = {};
  scenario: Scenario = defaults;
  report: Report | undefined;
  isCurrent = false;
  borrowed: Borrowed = {};
  /** Whether the reader came to this scenario from another view. */
  isCarried = false;
  /** The reader's last scenario that had no problem. */
  lastGood: Scenario | undefined;
  /** Present during long work: how far it has come, or NaN where that is unknown. */
  progress: number | undefined;
  /** No work starts while this is set. */
  isHeld = false;
  readonly requestUpdate: () => void;

  readonly #onChange: () => void;
  #authored: RawScenario = {};
  #changes: RawScenario = {};
  #mistakes: Problem[] = [];
  #unreadable: Problem[] = [];
  #failure: Problem[] = [];
  #job: AbortController | undefined;
  #isDue = true;

  constructor(requestUpdate: () => void, onChange: () => void) {
    this.requestUpdate = requestUpdate;
    this.#onChange = onChange;
    this.#startAfresh();
  }

  get problems(): Problem[] {
    const aboutShow = this.isCurrent && this.report ? showProblems(this.report.panels, this.scenario.show) : [];
    return [...this.#unreadable, ...this.#failure, ...aboutShow];
  }

  get isBusy(): boolean {
    return this.#isDue || this.#job !== undefined;
  }

  /** The author's word on a name overrides the reader's. A new preset overrides them all. */
  author(authored: RawScenario): void {
    const isKept = (name: keyof RawScenario) => authored[name] === this.#authored[name];
    const kept = Object.entries(this.#changes).filter(
      ([name]) => isKept("preset") && isKept(name as keyof RawScenario),
    );
    this.#changes = Object.fromEntries(kept);
    this.#authored = authored;
    this.#startAfresh();
  }

  /** An author's mistakes that no raw scenario holds, such as a misspelt attribute. */
  object(mistakes: Problem[]): void {
    if (JSON.stringify(mistakes) === JSON.stringify(this.#mistakes)) return;
    this.#mistakes = mistakes;
    this.#reread();
  }

  change(changes: RawScenario): void {
    if (Object.entries(changes).every(([name, text]) => text === (this.rawScenario[name as keyof RawScenario] ?? "")))
      return;
    Object.assign(this.#changes, changes);
    this.#reread();
    this.borrowed = stillBorrowed(this.rawScenario, this.borrowed);
    this.#onChange();
  }

  reset(): void {
    this.#changes = {};
    this.#startAfresh();
  }

  /** Asks for a report if the scenario has changed since the last time. */
  refresh(): void {
    // Another view's report may fill a moment's wait, but must not pass for the answer of this one.
    const isUnanswered = this.#unreadable.length + this.#failure.length > 0 || this.progress !== undefined;
    if (isUnanswered && this.report?.scenario.view !== this.scenario.view) this.report = undefined;
    if (!this.#isDue || this.isHeld) return;
    this.stop();
    this.#isDue = false;
    if (this.#unreadable.every(({ name = "" }) => isName(name))) this.#run();
  }

  /** Drops the work in hand, which the next refresh begins again. */
  stop(): void {
    this.#isDue ||= this.#job !== undefined;
    this.#job?.abort();
    this.#job = undefined;
    this.progress = undefined;
  }

  #startAfresh(): void {
    this.#reread();
    [this.borrowed, this.lastGood] = [stillBorrowed(this.rawScenario), undefined];
  }

  #reread(): void {
    this.rawScenario = { ...expand(this.#authored), ...this.#changes };
    ({ scenario: this.scenario, problems: this.#unreadable } = readScenario(this.rawScenario));
    this.#unreadable.push(...this.#mistakes);
    this.#failure = this.#failure.filter(({ name }) => !this.#unreadable.some((other) => other.name === name));
    this.isCurrent = false;
    this.#isDue = true;
    this.requestUpdate();
  }

  /**
   * Each bad name in turn gets its last good value, or else its default. So every bad field gets its message, and the
   * other controls still move the picture.
   */
  async #run(): Promise<void> {
    const job = new AbortController();
    this.#job = job;
    const [scenario, lastGood, failures] = [this.scenario, this.lastGood, [] as Problem[]];
    const fallbacks: Record<string, unknown> = lastGood ?? defaults;
    const bad = this.#unreadable.map(({ name = "" }) => name);
    for (;;) {
      const canDraw = bad.length === 0 || !!lastGood;
      const corrected = { ...scenario, ...Object.fromEntries(bad.map((name) => [name, fallbacks[name]])) };
      try {
        // Showing nothing spares the work that only pictures need.
        const report = await this.#ask(job, canDraw ? corrected : { ...corrected, show: [] }, (drawn) => {
          if (canDraw) [this.report, this.#failure] = [drawn, failures];
        });
        this.#whileNewest(job, () => {
          this.#failure = failures;
          this.isCurrent = !this.#isDue && !!report && bad.length === 0;
          if (this.isCurrent) this.lastGood = scenario;
        });
        break;
      } catch (error) {
        const { problem } = error as ScenarioError;
        const isNew = bad.length === 0 || (!!problem.name && !bad.includes(problem.name));
        if (isNew) failures.push(problem);
        this.#whileNewest(job, () => (this.#failure = failures));
        if (!isNew || !problem.name || this.#job !== job) break;
        bad.push(problem.name);
      }
    }
    this.#whileNewest(job, () => ([this.#job, this.progress] = [undefined, undefined]));
    this.requestUpdate();
  }

  /** Calls `draw` with each report that is worth drawing, finished or not. */
  async #ask(job: AbortController, scenario: Scenario, draw: (report: Report) => void): Promise<Report | undefined> {
    let done = Number.NaN;
    const timer = setTimeout(() => this.#whileNewest(job, () => (this.progress = done)), patienceMilliseconds);
    const report = await ask("report", scenario, {
      signal: job.signal,
      onProgress: (progress) => {
        done = progress.done;
        if (progress.partial && this.#job !== job && !this.isCurrent) {
          draw(progress.partial);
          this.requestUpdate();
        }
        if (this.progress === undefined && !progress.partial) return;
        this.#whileNewest(job, () => {
          if (this.progress !== undefined) this.progress = done;
          if (progress.partial) draw(progress.partial);
        });
      },
    }).finally(() => clearTimeout(timer));
    // An overtaken report is still drawn, so that the picture moves during a drag however slow the work.
    if (report && (this.#job === job || !this.isCurrent)) draw(report);
    return report;
  }

  #whileNewest(job: AbortController, change: () => unknown): void {
    if (this.#job !== job) return;
    change();
    this.requestUpdate();
  }
}
