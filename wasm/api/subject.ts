import type { Belief } from "./belief.ts";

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
