import { number, numbers, options } from "./arguments.ts";
import { type CoverageOptions, fromComparison, toCoverage, toPlan, toQuantities, toQuantity } from "./comparison.ts";
import type { RunOptions } from "./draws.ts";
import { finiteOrNull, type Interop } from "./interop.ts";
import { type BinPlot, toDomain } from "./plot.ts";
import type { Comparison, Quantity } from "./quantity.ts";
import { type Subject, withSubject } from "./subject.ts";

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

export function accuracyCalls(interop: Interop) {
  const { core } = interop;
  return {
    /** One run's estimate after each of several numbers of draws. */
    trace(subject: Subject, settings: QuantityOptions & { sizes: ArrayLike<number>; seed: number }): Comparison[] {
      const { quantity, sizes, seed } = options(settings, ["quantity", "sizes", "seed", "coverage"]);
      return withSubject(interop, subject, (made) =>
        core.trace(
          made,
          toQuantity(core, quantity),
          numbers("sizes", sizes),
          number("seed", seed),
          toCoverage(settings),
        ),
      ).map((each) => fromComparison(core, each));
    },

    /** For each quantity, its estimates from independent runs. A run that gives none has NaN. */
    repeat(subject: Subject, settings: RepeatOptions): Float64Array[] {
      const {
        quantities,
        draws,
        seed,
        runs,
        skip = 0,
      } = options(settings, ["quantities", "draws", "seed", "runs", "skip"]);
      const run = [number("draws", draws), number("seed", seed), number("runs", runs), number("skip", skip)] as const;
      return [...withSubject(interop, subject, (made) => core.repeat(made, toQuantities(core, quantities), ...run))];
    },

    summariseRuns(subject: Subject, settings: RunSummaryOptions): RunSummary {
      const { quantity, estimates, domain } = options(settings, [
        "quantity",
        "draws",
        "estimates",
        "domain",
        "coverage",
      ]);
      const values = estimates instanceof Float64Array ? estimates : numbers("estimates", estimates);
      const found = withSubject(interop, subject, (made) =>
        core.summariseRuns(made, toQuantity(core, quantity), values, toPlan(settings), toDomain(domain)),
      );
      const { exact, ...bins } = found.bins;
      return {
        runs: found.runs,
        mean: finiteOrNull(found.mean),
        sd: finiteOrNull(found.sd),
        rootMeanSquareError: finiteOrNull(found.rootMeanSquareError),
        ordinaryShare: finiteOrNull(found.ordinaryShare),
        bins,
      };
    },

    /** The least number of draws, to two digits, from which on `coverage` of runs come within `margin` of exact. */
    drawsNeeded(subject: Subject, settings: QuantityOptions & { margin: number }): number | null {
      const { quantity, margin } = options(settings, ["quantity", "margin", "coverage"]);
      return finiteOrNull(
        withSubject(interop, subject, (made) =>
          core.drawsNeeded(made, toQuantity(core, quantity), number("margin", margin), toCoverage(settings)),
        ),
      );
    },
  };
}
