import type * as Native from "../../build/wasm/core.mjs";
import { m } from "../../messages/text.ts";
import { fields, number, numbers, typeError } from "./arguments.ts";
import type { Belief } from "./belief.ts";
import type { Core } from "./core.ts";
import { enumValue, type Interop, type Reply } from "./interop.ts";

export const scales = ["p", "odds", "log-odds"] as const;
export type Scale = (typeof scales)[number];

export const contrastScales = ["difference", "ratio", "odds-ratio"] as const;
export type ContrastScale = (typeof contrastScales)[number];

/** Anything that can be both computed and simulated. Subjects in different groups draw independently from a seed. */
export type Subject =
  | { kind: "proportion"; belief: Belief; scale?: Scale; group?: number }
  /** Successes in a future sample. Its draws use the very p's of the proportion in the same group. */
  | { kind: "count"; belief: Belief; trials: number; group?: number }
  /** Which of several alternatives holds, numbered from 0. */
  | { kind: "choice"; weights: readonly number[]; group?: number }
  /** The second proportion against the first. Its draws pair those of groups 0 and 1. */
  | { kind: "contrast"; first: Belief; second: Belief; scale: ContrastScale }
  /** One category's share under a Dirichlet distribution. Categories are numbered from 0. */
  | { kind: "share"; alpha: readonly number[]; category: number }
  /** The second category's share against the first's. */
  | { kind: "category-contrast"; alpha: readonly number[]; first: number; second: number; scale: ContrastScale }
  /** The number of the category with the largest share. */
  | { kind: "leader"; alpha: readonly number[] };

export const toScale = ({ Scale }: Core, scale: Scale = "p") =>
  enumValue("scale", scale, { p: Scale.proportion, odds: Scale.odds, "log-odds": Scale.logOdds });

export const toContrastScale = ({ ContrastScale: { difference, ratio, oddsRatio } }: Core, scale: ContrastScale) =>
  enumValue("scale", scale, { difference, ratio, "odds-ratio": oddsRatio });

function make({ core, beliefs, coreCache }: Interop, subject: Subject): Native.SubjectReply {
  const field = m("field.subject");
  switch (subject?.kind) {
    case "proportion": {
      const { belief, scale, group = 0 } = fields(field, subject, ["kind", "belief", "scale", "group"]);
      return core.proportionSubject(beliefs.pack(belief, true), toScale(core, scale), number("group", group));
    }
    case "count": {
      const { belief, trials, group = 0 } = fields(field, subject, ["kind", "belief", "trials", "group"]);
      return core.countSubject(beliefs.pack(belief, true), number("trials", trials), number("group", group));
    }
    case "choice": {
      const { weights, group = 0 } = fields(field, subject, ["kind", "weights", "group"]);
      return core.choiceSubject(numbers("weights", weights), number("group", group));
    }
    case "contrast": {
      const { first, second, scale } = fields(field, subject, ["kind", "first", "second", "scale"]);
      return core.contrastSubject(beliefs.pack(first), beliefs.pack(second), toContrastScale(core, scale), coreCache);
    }
    case "share": {
      const { alpha, category } = fields(field, subject, ["kind", "alpha", "category"]);
      return core.shareSubject(numbers("alpha", alpha), number("category", category), coreCache);
    }
    case "category-contrast": {
      const { alpha, first, second, scale } = fields(field, subject, ["kind", "alpha", "first", "second", "scale"]);
      const pair = [number("first", first), number("second", second)] as const;
      return core.shareContrastSubject(numbers("alpha", alpha), ...pair, toContrastScale(core, scale), coreCache);
    }
    case "leader":
      return core.leaderSubject(numbers("alpha", fields(field, subject, ["kind", "alpha"]).alpha), coreCache);
    default:
      return typeError("type.subject", m("field.subjectKind"), (subject as Subject | undefined)?.kind);
  }
}

/** Makes subjects in the core for the length of one call, and gives the value of that call. */
export function withSubjects<T>(
  interop: Interop,
  subjects: readonly Subject[],
  call: (made: Native.Subject[]) => Reply<T>,
): T {
  const made: Native.Subject[] = [];
  try {
    for (const subject of subjects) made.push(interop.unwrap(make(interop, subject)));
    return interop.unwrap(call(made));
  } finally {
    for (const each of made) each.delete();
  }
}

export const withSubject = <T>(interop: Interop, subject: Subject, call: (made: Native.Subject) => Reply<T>): T =>
  withSubjects(interop, [subject], ([made]) => call(made as Native.Subject));
