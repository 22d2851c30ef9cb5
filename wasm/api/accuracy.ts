import { list, number, numbers, options, refuseType } from "./arguments.ts";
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

export interface PilotOptions extends CoverageOptions {
  /** As given to `simulate` with `deferPilots`, and its results. */
  quantities: readonly Quantity[];
  draws: number;
  results: readonly Comparison[];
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

    /** Works out the pending errors, yielding every few milliseconds. Returns the results as if none were deferred. */
    *finishPilots(subject: Subject, settings: PilotOptions): Generator<void, Comparison[]> {
      const { quantities, draws } = options("the options", settings, ["quantities", "draws", "results", "coverage"]);
      const results = [...list("results", settings.results)];
      if (results.length !== list("quantities", quantities).length)
        refuseType("the number of results", results.length, "that of the quantities");
      const checked = { draws: number("draws", draws), coverage: toCoverage(settings) };
      let waiting = results.flatMap(({ pending, ...known }, index) =>
        pending ? { index, known, estimates: new Float64Array() as Float64Array } : [],
      );
      // The first step only times the setting up, which each step repeats.
      for (let batches = 0; waiting.length > 0; ) {
        const began = performance.now();
        const reply = unwrap<{ results: PackedComparisons; estimates: Float64Array[] }>(
          core.advancePilots(
            toSubject(subject),
            toQuantities(waiting.map(({ index }) => quantities[index] as Quantity)),
            {
              ...checked,
              batches,
              simulated: Float64Array.from(waiting, ({ known }) => known.simulated ?? Number.NaN),
              estimates: waiting.map(({ estimates }) => estimates),
            },
          ),
        );
        batches ||= 1 + Math.floor(performance.now() - began);
        const found = fromComparisons(reply.results);
        waiting = waiting.flatMap(({ index, known }, place) => {
          if (found[place]?.pending) return { index, known, estimates: reply.estimates[place] as Float64Array };
          results[index] = { ...found[place], ...known };
          return [];
        });
        yield;
      }
      return results;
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
