import { fields, list, number, numbers, optionalNumber, options } from "./arguments.ts";
import type { Belief } from "./belief.ts";
import { type CoverageOptions, fromComparison, toCoverage, toPlan, toQuantities } from "./comparison.ts";
import { type Data, toData } from "./counts.ts";
import type { RunOptions } from "./draws.ts";
import type { Interop } from "./interop.ts";
import { fromPlot, type Plot, toDomain } from "./plot.ts";
import type { Comparison, Quantity } from "./quantity.ts";
import { type Subject, withSubject, withSubjects } from "./subject.ts";

export interface PlotOptions {
  /** The default is chosen from the exact distribution. */
  domain?: readonly [number, number];
}

export interface RunPlotOptions extends PlotOptions {
  /** The least and the greatest of some values that the default domain is widened to hold. */
  include?: readonly [number, number];
}

/** Without `draws`, the exact results alone. */
export interface SimulateOptions extends Partial<RunOptions>, CoverageOptions {
  quantities: readonly Quantity[];
  plot?: boolean | RunPlotOptions;
  /** Leaves out the errors that need a pilot simulation, for `finishPilots` to work out in steps. */
  deferPilots?: boolean;
}

export interface Simulation {
  /** One for each quantity. */
  results: Comparison[];
  plot?: Plot;
  /** Up to eight. */
  firstDraws: Float64Array;
  /** Absent without `draws`. */
  lastDraw?: number;
}

export interface MatchOptions extends RunOptions, CoverageOptions {
  /** The models, numbered from 0, whose shares get an error. By default all do, which is slow for thousands. */
  errorsFor?: ArrayLike<number>;
}

export interface Matches {
  /** For each model, how many draws chose it, and how many of those gave the observed count. */
  drawn: Float64Array;
  kept: Float64Array;
  /** The size of the run, and how many of its draws were kept. */
  draws: number;
  totalKept: number;
  /** The share of all draws that is kept, against the probability of the data. */
  match: Comparison;
  /** Each model's share of the kept draws, against its posterior probability. Absent when no draw is kept. */
  shares?: Comparison[];
}

/** All that decides how a model's share of the kept draws varies. */
export interface KeptShare {
  /** The probability of the data, which is that of keeping a draw. */
  match: number;
  /** The model's posterior probability. */
  posterior: number;
  /** The size of a run, before any draw is dropped. */
  draws: number;
}

function domainIn({ domain }: PlotOptions) {
  return domain === undefined ? undefined : toDomain(domain);
}

export function simulationCalls(interop: Interop) {
  const { core, beliefs } = interop;

  function simulate(
    subject: Subject,
    settings: SimulateOptions & { plot: true | RunPlotOptions },
  ): Simulation & { plot: Plot };
  function simulate(subject: Subject, settings: SimulateOptions): Simulation;
  /** Each quantity exact, simulated and with its Monte Carlo error, and a picture if asked. */
  function simulate(subject: Subject, settings: SimulateOptions): Simulation {
    const names = ["quantities", "draws", "seed", "coverage", "plot", "deferPilots"] as const;
    const { quantities, draws, seed, plot = false, deferPilots } = options(settings, names);
    const picture = typeof plot === "boolean" ? {} : fields("plot", plot, ["domain", "include"]);
    const checked = {
      draws: optionalNumber("draws", draws),
      seed: draws === undefined ? 0 : number("seed", seed),
      coverage: toCoverage(settings),
      deferPilots: deferPilots === true,
      plot: plot !== false,
      domain: domainIn(picture),
      include: picture.include === undefined ? undefined : toDomain(picture.include, "include"),
    };
    const found = withSubject(interop, subject, (made) => core.simulate(made, toQuantities(core, quantities), checked));
    return {
      results: found.results.map((each) => fromComparison(core, each)),
      firstDraws: found.firstDraws,
      ...(draws !== undefined && { lastDraw: found.lastDraw }),
      ...(found.plot && { plot: fromPlot(found.plot) }),
    };
  }

  return {
    simulate,

    /** Exact pictures of several subjects on one domain. */
    sketch: (subjects: readonly Subject[], settings: PlotOptions = {}): Plot[] =>
      withSubjects(interop, list("subjects", subjects), (made) =>
        core.sketch(made, domainIn(options(settings, ["domain"]))),
      ).map(fromPlot),

    /** The very draws that `simulate` summarises. */
    sample(subject: Subject, settings: RunOptions): Float64Array {
      const { draws, seed } = options(settings, ["draws", "seed"]);
      return withSubject(interop, subject, (made) => core.sample(made, number("draws", draws), number("seed", seed)));
    },

    /** Draws a model by its weight, a p from the model and a count from p, and keeps the draws that match the data. */
    keepMatches(models: readonly Belief[], weights: ArrayLike<number>, data: Data, settings: MatchOptions): Matches {
      const { draws, seed, errorsFor } = options(settings, ["draws", "seed", "coverage", "errorsFor"]);
      const packed = beliefs.packAll("models", models);
      const asked = numbers("errorsFor", errorsFor ?? [...models.keys()]);
      const found = interop.unwrap(
        core.keepMatches(
          packed,
          numbers("weights", weights),
          toData(data),
          toPlan(settings),
          number("seed", seed),
          asked,
        ),
      );
      const { drawn, kept, posterior } = found;
      const counts = { drawn, kept, draws, totalKept: found.match.hits, match: fromComparison(core, found.match) };
      if (counts.totalKept === 0) return counts;
      const shares = Array.from(
        posterior,
        (exact, index): Comparison => ({ exact, simulated: found.shares[index], hits: kept[index] }),
      );
      for (const [place, each] of found.comparisons.entries())
        shares[asked[place] as number] = fromComparison(core, each);
      return { ...counts, shares };
    },

    /** The standard error and ordinary range of a model's share of the kept draws, over all runs that keep any. */
    keptShare(settings: KeptShare & CoverageOptions): Comparison {
      const { match, posterior } = options(settings, ["match", "posterior", "draws", "coverage"]);
      return fromComparison(
        core,
        interop.unwrap(core.keptShare(number("match", match), number("posterior", posterior), toPlan(settings))),
      );
    },
  };
}
