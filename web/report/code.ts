import type { Belief } from "../../wasm/api/belief.ts";
import type { Data } from "../../wasm/api/lab.ts";
import type { Quantity } from "../../wasm/api/quantity.ts";
import type { Scale, Subject } from "../../wasm/api/subject.ts";

/** Something that exported code knows how to work out. */
export type Term =
  | { subject: Subject; quantity: Quantity }
  /** The vector of a subject's draws. */
  | { draws: Subject }
  /** The log probability of the data. */
  | { belief: Belief; data: Data }
  /** The shapes of a belief's curves. */
  | { belief: Belief; shape: "a" | "b" }
  /** A Dirichlet distribution's shapes. */
  | { alpha: readonly number[] }
  /** A value that is worked out once, under this name. */
  | { name: string; value: Code }
  | { belief: Belief; densityAt: number }
  /** Modes are numbered from 0. */
  | { belief: Belief; mode: number; scale: Scale };

/** An expression in the part of R that web/export/code/python.ts can also write as Python. */
export type Code = string | number | Term | Code[];

export const code = (texts: TemplateStringsArray, ...terms: Code[]): Code =>
  texts.flatMap((text, index) => [text, terms[index] ?? ""]);

/** A Beta curve's a + b. */
export const sizeCode = (belief: Belief): Code => code`${{ belief, shape: "a" }} + ${{ belief, shape: "b" }}`;

export const pointCode = (belief: Belief, p: number): Code => ({
  subject: { kind: "proportion", belief },
  quantity: { kind: "probability", event: { atLeast: p, atMost: p } },
});

/** For each draw of p and then of a count, whether the count is the one observed. */
export const matchCode = (belief: Belief, { successes, trials }: Data): Code =>
  code`${{ draws: { kind: "count", belief, trials } }} == ${successes}`;
