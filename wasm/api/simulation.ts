import { list, number, numbers, options, refuseType } from "./arguments.ts";
import { type Belief, packBeliefs } from "./belief.ts";
import {
  type CoverageOptions,
  fromComparisons,
  type PackedComparisons,
  toCoverage,
  toQuantities,
} from "./comparison.ts";
import type { Core } from "./core.ts";
import { type Data, toData } from "./counts.ts";
import type { RunOptions } from "./draws.ts";
import { unwrap } from "./errors.ts";
import type { Plot } from "./plot.ts";
import type { Comparison, Quantity } from "./quantity.ts";
import { type Subject, toSubject } from "./subject.ts";

export interface PlotOptions {
  /** The default is chosen from the exact distribution. */
  domain?: readonly [number, number];
}

/** Without `draws`, the exact results alone. */
export interface SimulateOptions extends Partial<RunOptions>, CoverageOptions {
  quantities: readonly Quantity[];
  plot?: boolean | PlotOptions;
  /** Leaves out the errors that need a pilot simulation, for `finishPilots` to work out in steps. */
  deferPilots?: boolean;
}

export interface Simulation {
  /** One for each quantity. */
  results: Comparison[];
  plot?: Plot;
  /** Up to eight. */
  firstDraws: Float64Array;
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

function toDomain(field: string, settings: PlotOptions) {
  const { domain } = options(field, settings, ["domain"]);
  return domain === undefined ? undefined : numbers("domain", domain);
}

const toRun = ({ draws, seed }: Partial<RunOptions>) => ({ draws: number("draws", draws), seed: number("seed", seed) });

export function simulationCalls(core: Core) {
  function simulate(subject: Subject, settings: SimulateOptions & { plot: true | PlotOptions }): Required<Simulation>;
  function simulate(subject: Subject, settings: SimulateOptions): Simulation;
  /** Each quantity exact, simulated and with its Monte Carlo error, and a picture if asked. */
  function simulate(subject: Subject, settings: SimulateOptions): Simulation {
    const names = ["quantities", "draws", "seed", "coverage", "plot", "deferPilots"] as const;
    const { quantities, draws, plot = false, deferPilots } = options("the options", settings, names);
    const reply = unwrap<Omit<Simulation, "results"> & { results: PackedComparisons }>(
      core.simulate(toSubject(subject), toQuantities(quantities), {
        ...(draws === undefined ? {} : toRun(settings)),
        coverage: toCoverage(settings),
        deferPilots,
        plot: plot !== false,
        domain: typeof plot === "boolean" ? undefined : toDomain("plot", plot),
      }),
    );
    return { ...reply, results: fromComparisons(reply.results) };
  }

  return {
    simulate,

    /** Exact pictures of several subjects on one domain. */
    sketch: (subjects: readonly Subject[], settings: PlotOptions = {}): Plot[] =>
      unwrap<Plot[]>(core.sketch(list("subjects", subjects).map(toSubject), toDomain("the options", settings))),

    /** The very draws that `simulate` summarises. */
    sample(subject: Subject, settings: RunOptions): Float64Array {
      const { draws, seed } = toRun(options("the options", settings, ["draws", "seed"]));
      return unwrap<Float64Array>(core.sample(toSubject(subject), draws, seed));
    },

    /** Draws a model by its weight, a p from the model and a count from p, and keeps the draws that match the data. */
    keepMatches(models: readonly Belief[], weights: ArrayLike<number>, data: Data, settings: MatchOptions): Matches {
      options("the options", settings, ["draws", "seed", "coverage", "errorsFor"]);
      const judged = new Float64Array(list("models", models).length).fill(settings.errorsFor ? 0 : 1);
      for (const index of numbers("errorsFor", settings.errorsFor ?? [])) {
        if (!(index in judged)) refuseType("errorsFor", index, "the number of a model, from 0");
        judged[index] = 1;
      }
      const reply = unwrap<Pick<Matches, "drawn" | "kept"> & Record<"match" | "shares", PackedComparisons>>(
        core.keepMatches(packBeliefs("models", models), numbers("weights", weights), toData(data), {
          ...toRun(settings),
          coverage: toCoverage(settings),
          judged,
        }),
      );
      const [match] = fromComparisons(reply.match) as [Comparison & { hits: number }];
      const counts = { drawn: reply.drawn, kept: reply.kept, draws: settings.draws, totalKept: match.hits, match };
      return match.hits > 0 ? { ...counts, shares: fromComparisons(reply.shares) } : counts;
    },

    /** The standard error and ordinary range of a model's share of the kept draws, over all runs that keep any. */
    keptShare(settings: KeptShare & CoverageOptions): Comparison {
      const { match, posterior, draws } = options("the options", settings, ["match", "posterior", "draws", "coverage"]);
      const reply = core.keptShare(
        number("match", match),
        number("posterior", posterior),
        number("draws", draws),
        toCoverage(settings),
      );
      return fromComparisons(unwrap<PackedComparisons>(reply))[0] as Comparison;
    },
  };
}
