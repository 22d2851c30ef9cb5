import { number, numbers, options } from "./arguments.ts";
import {
  type CoverageOptions,
  fromComparisons,
  type PackedComparisons,
  toCoverage,
  toQuantities,
} from "./comparison.ts";
import type { Core } from "./core.ts";
import type { RunOptions } from "./draws.ts";
import { unwrap } from "./errors.ts";
import type { BinPlot } from "./plot.ts";
import type { Comparison, Quantity } from "./quantity.ts";
import { type Subject, toSubject } from "./subject.ts";

export interface QuantityOptions extends CoverageOptions {
  quantity: Quantity;
}

export interface RepeatOptions extends RunOptions {
  quantities: readonly Quantity[];
  runs: number;
  /** How many runs to pass over, so that a long job can be done in parts. The first run of all is `simulate`'s. */
  skip?: number;
}

export interface RunSummaryOptions extends QuantityOptions {
  /** The size of each run, and its estimate as `repeat` gives it. */
  draws: number;
  estimates: Float64Array;
  /** Of the histogram. A probability's bins reach a little further, so that each holds equally many possible values. */
  domain: readonly [number, number];
}

/** How the estimates of many runs fell. What is undefined is null. */
export interface RunSummary {
  /** How many runs gave an estimate. */
  runs: number;
  mean: number | null;
  sd: number | null;
  /** From the exact value, so it counts bias as well as spread. */
  rootMeanSquareError: number | null;
  /** The share of the runs that fell in the ordinary range. */
  ordinaryShare: number | null;
  /** The heights are shares of the runs. */
  bins: Omit<BinPlot, "exact">;
}

export function accuracyCalls(core: Core) {
  return {
    /** One run's estimate after each of several numbers of draws. */
    trace(subject: Subject, settings: QuantityOptions & { sizes: ArrayLike<number>; seed: number }): Comparison[] {
      const { quantity, sizes, seed } = options("the options", settings, ["quantity", "sizes", "seed", "coverage"]);
      const checked = { sizes: numbers("sizes", sizes), seed: number("seed", seed), coverage: toCoverage(settings) };
      return fromComparisons(
        unwrap<PackedComparisons>(core.trace(toSubject(subject), toQuantities([quantity]), checked)),
      );
    },

    /** For each quantity, its estimates from independent runs. A run that gives none has NaN. */
    repeat(subject: Subject, settings: RepeatOptions): Float64Array[] {
      const names = ["quantities", "draws", "seed", "runs", "skip"] as const;
      const { quantities, draws, seed, runs, skip = 0 } = options("the options", settings, names);
      return unwrap<Float64Array[]>(
        core.repeat(toSubject(subject), toQuantities(quantities), {
          draws: number("draws", draws),
          seed: number("seed", seed),
          runs: number("runs", runs),
          skip: number("skip", skip),
        }),
      );
    },

    summariseRuns(subject: Subject, settings: RunSummaryOptions): RunSummary {
      const names = ["quantity", "draws", "estimates", "domain", "coverage"] as const;
      const { quantity, draws, estimates, domain } = options("the options", settings, names);
      return unwrap<RunSummary>(
        core.summariseRuns(toSubject(subject), toQuantities([quantity]), {
          draws: number("draws", draws),
          estimates: estimates instanceof Float64Array ? estimates : numbers("estimates", estimates),
          domain: numbers("domain", domain),
          coverage: toCoverage(settings),
        }),
      );
    },

    /** The least number of draws, to two digits, from which on `coverage` of runs come within `margin` of exact. */
    drawsNeeded(subject: Subject, settings: QuantityOptions & { margin: number }): number | null {
      const { quantity, margin } = options("the options", settings, ["quantity", "margin", "coverage"]);
      const checked = { margin: number("margin", margin), coverage: toCoverage(settings) };
      return unwrap<number | null>(core.drawsNeeded(toSubject(subject), toQuantities([quantity]), checked));
    },
  };
}
