import type { FormHost } from "../controls/form.ts";
import { showProblems } from "../display/show.ts";
import { ask } from "../engine/client.ts";
import type { Report } from "../report/report.ts";
import { expand, withChanges } from "../scenario/expand.ts";
import type { Problem, ScenarioError } from "../scenario/problem.ts";
import { readScenario, type Scenario, type Spelling } from "../scenario/schema.ts";

/** Work shorter than this shows no progress bar. */
const patienceMilliseconds = 200;

/** One lab's state: the author's scenario, the reader's changes to it, and the last good report. */
export class LabState implements FormHost {
  spelling: Spelling = {};
  scenario: Scenario = readScenario({}).scenario;
  report: Report | undefined;
  isCurrent = false;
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
    this.#respell();
  }

  get problems(): Problem[] {
    const aboutShow = this.isCurrent && this.report ? showProblems(this.report.panels, this.scenario.show) : [];
    return [...this.#unreadable, ...this.#refusal, ...aboutShow];
  }

  get isBusy(): boolean {
    return this.#isDue || this.#job !== undefined;
  }

  get authored(): Spelling {
    return this.#authored;
  }

  /** The author's word on a name overrides the reader's. A new preset overrides them all. */
  author(authored: Spelling): void {
    const isKept = (name: keyof Spelling) => authored[name] === this.#authored[name];
    const kept = Object.entries(this.#changes).filter(([name]) => isKept("preset") && isKept(name as keyof Spelling));
    this.#changes = Object.fromEntries(kept);
    this.#authored = authored;
    this.#respell();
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
    this.#onChange();
  }

  reset(): void {
    this.#changes = {};
    this.#respell();
  }

  /** Asks for a report if the scenario has changed since the last time. */
  refresh(): void {
    // Another view's report may fill a moment's wait, but must not pass for the answer of this one.
    const isUnanswered = this.#unreadable.length + this.#refusal.length > 0 || this.progress !== undefined;
    if (isUnanswered && this.report?.scenario.view !== this.scenario.view) this.report = undefined;
    if (!this.#isDue || this.isHeld) return;
    this.stop();
    this.#isDue = false;
    if (this.#unreadable.length === 0) this.#run();
  }

  /** Drops the work in hand, which the next refresh begins again. */
  stop(): void {
    this.#isDue ||= this.#job !== undefined;
    this.#job?.abort();
    this.#job = undefined;
    this.progress = undefined;
  }

  #respell(): void {
    this.spelling = withChanges(expand(this.#authored), this.#changes);
    ({ scenario: this.scenario, problems: this.#unreadable } = readScenario(this.spelling));
    this.#unreadable.push(...this.#mistakes);
    if (this.#unreadable.length > 0) this.#refusal = [];
    this.isCurrent = false;
    this.#isDue = true;
    this.requestUpdate();
  }

  async #run(): Promise<void> {
    const job = new AbortController();
    this.#job = job;
    let done = Number.NaN;
    const timer = setTimeout(() => this.#whileNewest(job, () => (this.progress = done)), patienceMilliseconds);
    try {
      const report = await ask("report", this.scenario, {
        signal: job.signal,
        onProgress: (progress) => {
          done = progress.done;
          if (this.progress === undefined && !progress.partial) return;
          this.#whileNewest(job, () => {
            if (this.progress !== undefined) this.progress = done;
            if (progress.partial) [this.report, this.#refusal] = [progress.partial, []];
          });
        },
      });
      // An overtaken report is still drawn, so that the picture moves during a drag however slow the work.
      if (report && (this.#job === job || !this.isCurrent)) [this.report, this.#refusal] = [report, []];
      this.#whileNewest(job, () => (this.isCurrent = !this.#isDue && !!report));
    } catch (error) {
      this.#whileNewest(job, () => (this.#refusal = [(error as ScenarioError).problem]));
    }
    clearTimeout(timer);
    this.#whileNewest(job, () => ([this.#job, this.progress] = [undefined, undefined]));
    this.requestUpdate();
  }

  #whileNewest(job: AbortController, change: () => unknown): void {
    if (this.#job !== job) return;
    change();
    this.requestUpdate();
  }
}
