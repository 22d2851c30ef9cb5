import { number, options } from "./arguments.ts";
import type { Belief } from "./belief.ts";
import { type Data, toData } from "./counts.ts";
import type { Interop } from "./interop.ts";
import { type ContrastScale, type Subject, toContrastScale, withSubject } from "./subject.ts";
import type { BayesFactor } from "./updating.ts";

export interface ContrastOptions {
  /** The default is "difference". */
  scale?: ContrastScale;
  /** Of the equal-tailed interval. */
  level: number;
}

/** The second proportion against the first. */
export interface Contrast {
  probabilitySecondGreater: number;
  median: number;
  lower: number;
  upper: number;
}

export interface Group {
  prior: Belief;
  data: Data;
}

export function contrastCalls(interop: Interop) {
  const { core, beliefs } = interop;

  function contrast(settings: ContrastOptions, subjectOn: (scale: ContrastScale) => Subject): Contrast {
    const { scale = "difference", level } = options(settings, ["scale", "level"]);
    return withSubject(interop, subjectOn(scale), (made) =>
      core.summariseContrast(made, toContrastScale(core, scale), number("level", level)),
    );
  }

  return {
    /** Of two independent proportions. */
    compare: (first: Belief, second: Belief, settings: ContrastOptions): Contrast =>
      contrast(settings, (scale) => ({ kind: "contrast", first, second, scale })),

    /** Of two shares of a Dirichlet distribution. Categories are numbered from 0. */
    compareCategories: (alpha: readonly number[], first: number, second: number, settings: ContrastOptions): Contrast =>
      contrast(settings, (scale) => ({ kind: "category-contrast", alpha, first, second, scale })),

    /** In favour of one proportion for both groups, with the first group's prior, against one each. */
    sharedFactor: (first: Group, second: Group): BayesFactor =>
      interop.unwrap(
        core.sharedFactor(
          beliefs.pack(first?.prior),
          toData(first.data),
          beliefs.pack(second?.prior),
          toData(second.data),
        ),
      ),
  };
}
