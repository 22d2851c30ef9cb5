/** Something wrong with a scenario. `name` is the scenario name at fault, where one is. */
export interface Problem {
  name?: string;
  message: string;
  /** The fault is the browser's or its policy's: no scenario can be worked out here. */
  isUnsupported?: true;
}

/** Text that does not say what it should. The message reads after the text: `"abc" is not a number`. */
export class Unreadable extends Error {
  about(field: string, text: string): string {
    return `${field}: “${text.length > 60 ? `${text.slice(0, 60)}…` : text}” ${this.message}.`;
  }
}

/** A problem that stops a whole report. */
export class ScenarioError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}
