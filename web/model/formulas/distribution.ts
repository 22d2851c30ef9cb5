import { distinct, max, min, select } from "../expression/functions.ts";
import { tableQuantile } from "../expression/solvers.ts";
import {
  type Expression,
  equals,
  type Index,
  map,
  minus,
  named,
  power,
  type Range,
  sum,
  times,
  type Variable,
  within,
} from "../expression/tree.ts";

/** Values in rising order, and their probabilities. */
export interface ValueTable {
  values: Variable;
  probabilities: Variable;
}

/** The formulas of one subject, from which those of its quantities are made. */
export interface DistributionFormulas {
  /** Starts the names of its variables in a script. */
  name: string;
  /** The least and the greatest value that it could take. */
  ends: [Expression, Expression];
  probability(range: Range): Expression;
  /** How a script finds it. Shown work gives the definition instead. */
  quantile(probability: Expression): Expression;
  mean(): Expression;
  variance(mean: Expression): Expression;
  /** Some values have probability of their own. */
  hasAtoms?: boolean;
  /** All of them do. */
  table?: ValueTable;
}

/** The probability of a range under a density, from its two tails. */
export function between(
  range: Range,
  below: (end: Expression) => Expression,
  above: (end: Expression) => Expression,
): Expression {
  const [lower, upper] = [range.above ?? range.atLeast, range.below ?? range.atMost];
  if (lower === undefined) return upper === undefined ? 1 : below(upper);
  return upper === undefined ? above(lower) : minus(below(upper), below(lower));
}

export function quantileIn({ values, probabilities }: ValueTable, probability: Expression): Expression {
  if (probability !== 0 && probability !== 1) return tableQuantile(values, probabilities, probability);
  return (probability === 0 ? min : max)(select(values, within(probabilities, { above: 0 })));
}

export function tableFormulas(name: string, table: ValueTable, index: Index): DistributionFormulas {
  const { values, probabilities } = table;
  return {
    name,
    ends: [min(values), max(values)],
    probability: (range) => sum(index, probabilities, within(values, range)),
    quantile: (probability) => quantileIn(table, probability),
    mean: () => sum(index, times(values, probabilities)),
    variance: (mean) => sum(index, times(power(minus(values, mean), 2), probabilities)),
    hasAtoms: true,
    table,
  };
}

/** The table of values in any order, some of which may be equal. */
export function tallied(name: string, values: Expression, weights: Expression): ValueTable {
  const sorted = named(`${name}_values`, distinct(values));
  return {
    values: sorted,
    probabilities: named(
      `${name}_prob`,
      map(sorted, "x", (x) => sum({ letter: "j" }, weights, equals(values, x))),
    ),
  };
}
