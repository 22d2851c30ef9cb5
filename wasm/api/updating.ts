import { list, number, optionalNumber, options } from "./arguments.ts";
import { type Belief, weightsFor } from "./belief.ts";
import { type Data, toData } from "./counts.ts";
import { finiteOrNull, type Interop } from "./interop.ts";
import { type RoundingOptions, toRounding } from "./rounding.ts";

export interface BayesFactor {
  /** 0 or Infinity where a double cannot hold it. */
  value: number;
  /** The natural logarithm, infinite only where one side rules the data out. */
  log: number;
}

/** A Beta posterior's mean is priorWeight × (prior mean) + dataWeight × sampleProportion. */
export interface Shrinkage {
  priorSize: number;
  priorWeight: number;
  dataWeight: number;
  /** Null without data. */
  sampleProportion: number | null;
}

/** The working of Bayes' rule, a row for each alternative. Logarithms are natural. */
export interface BayesTable {
  prior: Float64Array;
  logLikelihood: Float64Array;
  logProduct: Float64Array;
  /** 0 only for what is ruled out, and 1 only for what is certain. */
  posterior: Float64Array;
  logPosterior: Float64Array;
  /** Of the products. */
  logSum: number;
}

/** A model's likelihood is its evidence. Odds are of each model against one of them, and NaN where both sides are 0. */
export interface ModelTable extends BayesTable {
  logPriorOdds: Float64Array;
  logBayesFactor: Float64Array;
  logPosteriorOdds: Float64Array;
}

/** The Bayes' box: a row for each component and a column for each count from 0, with the margins. */
export interface JointTable {
  rows: Float64Array[];
  rowSums: Float64Array;
  columnSums: Float64Array;
}

export function updatingCalls(interop: Interop) {
  const { core, beliefs } = interop;
  return {
    /** The posterior: the same components in the same order, with weights that sum to 1. */
    update: (prior: Belief, data: Data, settings?: RoundingOptions): Belief =>
      interop.belief(core.update(beliefs.pack(prior), toData(data), toRounding(core, settings))),

    pool: (batches: readonly Data[]): Data => interop.unwrap(core.pool(Array.from(list("batches", batches), toData))),

    /** Successes over trials, or null without data. */
    sampleProportion: (data: Data): number | null => finiteOrNull(interop.unwrap(core.sampleProportion(toData(data)))),

    /** The log probability of the count, binomial coefficient included. */
    logEvidence: (prior: Belief, data: Data): number =>
      interop.unwrap(core.logEvidence(beliefs.pack(prior), toData(data))),

    /** In favour of `first`. */
    bayesFactor: (first: Belief, second: Belief, data: Data): BayesFactor =>
      interop.unwrap(core.bayesFactor(beliefs.pack(first), beliefs.pack(second), toData(data))),

    /** For a prior that is one Beta curve. */
    shrinkage(prior: Belief, data: Data): Shrinkage {
      const weights = interop.unwrap(core.shrinkage(beliefs.pack(prior), toData(data)));
      return { ...weights, sampleProportion: finiteOrNull(weights.sampleProportion) };
    },

    /** A row for each component. With `peak`, the likelihoods are scaled so that the largest is that number. */
    bayesTable(prior: Belief, data: Data, settings: { peak?: number } = {}): BayesTable {
      const { peak } = options(settings, ["peak"]);
      return interop.unwrap(core.bayesTable(beliefs.pack(prior), toData(data), optionalNumber("peak", peak)));
    },

    /** A row for each model. They are equally likely without `weights`; odds are against the last without `against`. */
    weighModels(
      models: readonly Belief[],
      data: Data,
      settings: { weights?: ArrayLike<number>; against?: number } = {},
    ): ModelTable {
      const packed = beliefs.packAll("models", models);
      const { weights, against = models.length - 1 } = options(settings, ["weights", "against"]);
      const { table, ...odds } = interop.unwrap(
        core.modelTable(packed, weightsFor(models.length, weights), toData(data), number("against", against)),
      );
      return { ...table, ...odds };
    },

    /** Joint probabilities, or with `cases` the expected numbers among that many hypothetical cases. */
    jointTable(prior: Belief, settings: { trials: number; cases?: number }): JointTable {
      const { trials, cases = 1 } = options(settings, ["trials", "cases"]);
      const { cells, ...sums } = interop.unwrap(
        core.jointTable(beliefs.pack(prior), number("trials", trials), number("cases", cases)),
      );
      const { length } = sums.columnSums;
      return { rows: Array.from(sums.rowSums, (_, row) => cells.subarray(row * length, (row + 1) * length)), ...sums };
    },
  };
}
