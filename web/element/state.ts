import type { FormHost } from "../controls/form.ts";
import { showProblems } from "../display/show.ts";
import { ask } from "../engine/client.ts";
import type { Report } from "../report/report.ts";
import { type Borrowed, stillBorrowed } from "../scenario/example.ts";
import { expand } from "../scenario/expand.ts";
import type { Problem, ScenarioError } from "../scenario/problem.ts";
import { isName, readScenario, type Scenario, type Spelling } from "../scenario/schema.ts";

/** Work shorter than this shows no progress bar. */
const patienceMilliseconds = 200;
const defaults = readScenario({}).scenario;

/** One lab's state: the author's scenario, the reader's changes to it, and the last good report. */
export class LabState implements FormHost {
  spelling: Spelling = {};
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
  #authored: Spelling = {};
  #changes: Spelling = {};
  #mistakes: Problem[] = [];
  #unreadable: Problem[] = [];
  #refusal: Problem[] = [];
  #job: AbortController | undefined;
  #isDue = true;

  constructor(requestUpdate: () => void, onChange: () => void) {
    this.requestUpdate = requestUpdate;
    this.#onChange = onChange;
    this.#startAfresh();
  }

  get problems(): Problem[] {
    const aboutShow = this.isCurrent && this.report ? showProblems(this.report.panels, this.scenario.show) : [];
    return [...this.#unreadable, ...this.#refusal, ...aboutShow];
  }

  get isBusy(): boolean {
    return this.#isDue || this.#job !== undefined;
  }

  /** The author's word on a name overrides the reader's. A new preset overrides them all. */
  author(authored: Spelling): void {
    const isKept = (name: keyof Spelling) => authored[name] === this.#authored[name];
    const kept = Object.entries(this.#changes).filter(([name]) => isKept("preset") && isKept(name as keyof Spelling));
    this.#changes = Object.fromEntries(kept);
    this.#authored = authored;
    this.#startAfresh();
  }

  /** An author's mistakes that no spelling holds, such as a misspelt attribute. */
  object(mistakes: Problem[]): void {
    if (JSON.stringify(mistakes) === JSON.stringify(this.#mistakes)) return;
    this.#mistakes = mistakes;
    this.#respell();
  }

  change(changes: Spelling): void {
    if (Object.entries(changes).every(([name, text]) => text === (this.spelling[name as keyof Spelling] ?? ""))) return;
    Object.assign(this.#changes, changes);
    this.#respell();
    this.borrowed = stillBorrowed(this.spelling, this.borrowed);
    this.#onChange();
  }

  reset(): void {
    this.#changes = {};
    this.#startAfresh();
  }

  /** Asks for a report if the scenario has changed since the last time. */
  refresh(): void {
    // Another view's report may fill a moment's wait, but must not pass for the answer of this one.
    const isUnanswered = this.#unreadable.length + this.#refusal.length > 0 || this.progress !== undefined;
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
    this.#respell();
    [this.borrowed, this.lastGood] = [stillBorrowed(this.spelling), undefined];
  }

  #respell(): void {
    this.spelling = { ...expand(this.#authored), ...this.#changes };
    ({ scenario: this.scenario, problems: this.#unreadable } = readScenario(this.spelling));
    this.#unreadable.push(...this.#mistakes);
    this.#refusal = this.#refusal.filter(({ name }) => !this.#unreadable.some((other) => other.name === name));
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
    const [scenario, lastGood, refusals] = [this.scenario, this.lastGood, [] as Problem[]];
    const standIns: Record<string, unknown> = lastGood ?? defaults;
    const bad = this.#unreadable.map(({ name = "" }) => name);
    for (;;) {
      const canDraw = bad.length === 0 || !!lastGood;
      const mended = { ...scenario, ...Object.fromEntries(bad.map((name) => [name, standIns[name]])) };
      try {
        // Showing nothing spares the work that only pictures need.
        const report = await this.#ask(job, canDraw ? mended : { ...mended, show: [] }, (drawn) => {
          if (canDraw) [this.report, this.#refusal] = [drawn, refusals];
        });
        this.#whileNewest(job, () => {
          this.#refusal = refusals;
          this.isCurrent = !this.#isDue && !!report && bad.length === 0;
          if (this.isCurrent) this.lastGood = scenario;
        });
        break;
      } catch (error) {
        const { problem } = error as ScenarioError;
        const isNew = bad.length === 0 || (!!problem.name && !bad.includes(problem.name));
        if (isNew) refusals.push(problem);
        this.#whileNewest(job, () => (this.#refusal = refusals));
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
