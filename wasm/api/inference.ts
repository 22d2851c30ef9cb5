import { choice, number, options } from "./arguments.ts";
import { type Belief, toTriples } from "./belief.ts";
import type { Core } from "./core.ts";
import { unwrap } from "./errors.ts";
import { type Bounds, type IntervalOptions, intervalKinds, type Region, toEvent } from "./quantity.ts";
import { type RoundingOptions, toRounding } from "./rounding.ts";
import { type Scale, scales, toSubject } from "./subject.ts";

export interface ScaleOptions {
  /** The default is "p". */
  scale?: Scale;
}

/** A moment of the odds or the log-odds is null where it does not exist. Those of p always do. */
export interface Summary<Moment = number> {
  mean: Moment;
  sd: Moment;
  median: number;
  /** The heaviest points if there are any, else the local maxima, ends included. A flat curve has none. */
  modes: number[];
}

export interface PredictionSet {
  values: number[];
  probability: number;
}

/** A belief's points from most to least likely, with the running total. */
export interface Ranking {
  values: Float64Array;
  probabilities: Float64Array;
  cumulative: Float64Array;
}

const toScale = (scale: Scale = "p") => choice("scale", scale, scales);
const scaleOf = (settings: ScaleOptions = {}) => options("the options", settings, ["scale"]).scale;
const proportion = (belief: Belief, scale?: Scale) => toSubject({ kind: "proportion", belief, scale });

export function inferenceCalls(core: Core) {
  function summary(belief: Belief): Summary;
  function summary(belief: Belief, settings?: ScaleOptions): Summary<number | null>;
  function summary(belief: Belief, settings?: ScaleOptions): Summary<number | null> {
    const result = unwrap<Summary<number | null>>(core.summary(toTriples(belief), toScale(scaleOf(settings))));
    return { ...result, modes: [...result.modes] };
  }

  return {
    summary,

    /** Of the continuous part alone; 0 outside the scale's range. */
    density: (belief: Belief, value: number, settings?: ScaleOptions): number =>
      unwrap<number>(core.density(proportion(belief, scaleOf(settings)), number("p", value))),

    probability: (belief: Belief, bounds: Bounds, settings?: RoundingOptions): number =>
      unwrap<number>(core.probability(proportion(belief), toEvent(bounds), toRounding(settings))),

    /** The smallest value whose cumulative probability reaches `probability`. */
    quantile: (belief: Belief, probability: number, settings?: ScaleOptions): number =>
      unwrap<number>(core.quantile(proportion(belief, scaleOf(settings)), number("probability", probability))),

    interval(belief: Belief, settings: IntervalOptions & ScaleOptions): Region {
      const { level, kind = "equal-tailed", scale } = options("the options", settings, ["level", "kind", "scale"]);
      const checked = { level: number("level", level), kind: choice("kind", kind, intervalKinds) };
      const { ends, probability, flat } = unwrap<{ ends: Float64Array; probability: number; flat: boolean }>(
        core.interval(toTriples(belief), checked, toScale(scale)),
      );
      const pieces = Array.from(
        { length: ends.length / 2 },
        (_, index) => [ends[2 * index], ends[2 * index + 1]] as [number, number],
      );
      return flat ? { pieces, probability, flat } : { pieces, probability };
    },

    /** The probabilities of 0, 1, ..., `trials` successes. */
    predictive: (belief: Belief, trials: number, settings?: RoundingOptions): Float64Array =>
      unwrap<Float64Array>(core.predictive(toTriples(belief), number("trials", trials), toRounding(settings))),

    /** The likeliest counts that together reach the level, in rising order. Tied counts enter together. */
    predictionSet(belief: Belief, settings: { trials: number; level: number }): PredictionSet {
      const { trials, level } = options("the options", settings, ["trials", "level"]);
      const subject = toSubject({ kind: "count", belief, trials });
      const { values, probability } = unwrap<PredictionSet>(core.likeliestSet(subject, number("level", level)));
      return { values: [...values], probability };
    },

    rank: (belief: Belief): Ranking => unwrap<Ranking>(core.rank(toTriples(belief))),

    /** A proportion as odds or log-odds, rounded just as a point of a belief is. */
    rescale: (p: number, scale: Scale): number => unwrap<number>(core.rescale(number("p", p), toScale(scale))),
  };
}
