import { choice, number, numbers, options, refuseType } from "./arguments.ts";
import { type Belief, toTriples } from "./belief.ts";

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

const kinds = ["proportion", "count", "choice", "contrast", "share", "category-contrast", "leader"];

/** A subject as `toDistribution` in wasm/bindings/subject.cpp reads it. */
export function toSubject(subject: Subject): object {
  const kind = kinds.indexOf(subject?.kind);
  const groupOf = ({ group = 0 }: { group?: number }) => number("group", group);
  switch (subject?.kind) {
    case "proportion": {
      const { belief, scale = "p" } = options("the subject", subject, ["kind", "belief", "scale", "group"]);
      return { kind, belief: toTriples(belief), scale: choice("scale", scale, scales), group: groupOf(subject) };
    }
    case "count": {
      const { belief, trials } = options("the subject", subject, ["kind", "belief", "trials", "group"]);
      return { kind, belief: toTriples(belief), trials: number("trials", trials), group: groupOf(subject) };
    }
    case "choice": {
      const { weights } = options("the subject", subject, ["kind", "weights", "group"]);
      return { kind, weights: numbers("weights", weights), group: groupOf(subject) };
    }
    case "contrast": {
      const { first, second, scale } = options("the subject", subject, ["kind", "first", "second", "scale"]);
      return {
        kind,
        first: toTriples(first),
        second: toTriples(second),
        scale: choice("scale", scale, contrastScales),
      };
    }
    case "share": {
      const { alpha, category } = options("the subject", subject, ["kind", "alpha", "category"]);
      return { kind, alpha: numbers("alpha", alpha), category: number("category", category) };
    }
    case "category-contrast": {
      const { alpha, first, second, scale } = options("the subject", subject, [
        "kind",
        "alpha",
        "first",
        "second",
        "scale",
      ]);
      const pair = { first: number("first", first), second: number("second", second) };
      return { kind, alpha: numbers("alpha", alpha), ...pair, scale: choice("scale", scale, contrastScales) };
    }
    case "leader":
      return { kind, alpha: numbers("alpha", options("the subject", subject, ["kind", "alpha"]).alpha) };
    default:
      return refuseType(
        "the subject's kind",
        (subject as Subject | undefined)?.kind,
        "a kind of Subject, such as proportion or count",
      );
  }
}
