import { asSentence, type Text } from "../../../messages/text.ts";
import { LabError } from "../../../wasm/api/errors.ts";
import type { Panel } from "../../model/report/report.ts";
import type { Context } from "./context.ts";

/** How far a long report has come, from 0 to 1, and perhaps what can be drawn already. */
export interface Step {
  done: number;
  panels?: Panel[];
}

/** A view's half in the engine. One that can take long is a generator, and yields every few milliseconds. */
export type Reporter = (context: Context) => Panel[] | Generator<Step, Panel[]>;

type Heading = Pick<Panel, "id" | "question" | "half" | "folded">;

/** The panel that stands in when the core refuses the work. Any other error goes on up. */
export function failedPanel(heading: Heading, error: unknown): Panel {
  if (!(error instanceof LabError)) throw error;
  return { ...heading, answer: "", blocks: [], failure: asSentence(error.text) };
}

export type Maybe<T> = T | false | undefined;

/** Builds a panel, leaving out the blocks that are false or undefined. */
export function panel(heading: Heading, build: () => { answer: Text; blocks: Maybe<Panel["blocks"][0]>[] }): Panel {
  try {
    const { answer, blocks } = build();
    return { ...heading, answer, blocks: blocks.filter((block) => !!block) };
  } catch (error) {
    return failedPanel(heading, error);
  }
}

/** Long work, with each of its steps told in other terms. */
export function* mapSteps<From, To, Result>(
  work: Generator<From, Result>,
  tell: (step: From) => To,
): Generator<To, Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield tell(step.value);
  }
}
