import { number, options } from "./arguments.ts";
import { type Belief, toTriples } from "./belief.ts";
import type { Core } from "./core.ts";
import { type Data, toData } from "./counts.ts";
import { unwrap } from "./errors.ts";
import { type ContrastScale, type Subject, toSubject } from "./subject.ts";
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

const toGroup = (group: Group) => ({ prior: toTriples(group?.prior), data: toData(group?.data) });

export function contrastCalls(core: Core) {
  function contrast(settings: ContrastOptions, subjectOn: (scale: ContrastScale) => Subject): Contrast {
    const { scale = "difference", level } = options("the options", settings, ["scale", "level"]);
    return unwrap<Contrast>(core.compare(toSubject(subjectOn(scale)), number("level", level)));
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
      unwrap<BayesFactor>(core.sharedFactor(toGroup(first), toGroup(second))),
  };
}
