import { type Arguments, clipped, type Message, type MessageId, sentences, type Text } from "../../../messages/text.ts";

/** Something wrong with a scenario. `name` is the scenario name at fault, where one is. */
export interface Problem {
  name?: string;
  /** Where its argument `field` is that name, the page may put the field's label there instead. */
  message: Message;
  hint?: Text;
  /** The fault is the browser's or its policy's: no scenario can be worked out here. */
  isUnsupported?: true;
}

export function sayProblem({ name, message, hint }: Problem, label?: Text): Text {
  const isRelabelled = label && message.args?.field === name;
  return sentences(isRelabelled ? { ...message, args: { ...message.args, field: label } } : message, hint);
}

type Complaint = MessageId & `unreadable.${string}`;

/** Text that does not say what it should. Whoever catches it knows which text, and in which field. */
export class Unreadable<Id extends Complaint = Complaint> extends Error {
  readonly #complaint: Message;

  constructor(id: Id, ...[args]: Arguments<Id, "field" | "text">) {
    super(id);
    this.#complaint = { message: id, args };
  }

  about(field: Text, text: string): Message {
    return { ...this.#complaint, args: { ...this.#complaint.args, field, text: clipped(text) } };
  }
}

/** A problem that stops a whole report, or whatever else the reader asked for. */
export class ScenarioError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message.message);
    this.problem = problem;
  }
}

/** Any error, for a reader. One that the product did not foresee is in the browser's own words. */
export const sayError = (error: unknown): Text =>
  error instanceof ScenarioError ? sayProblem(error.problem) : String(error);
