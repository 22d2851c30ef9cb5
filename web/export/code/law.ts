import type { Bounds } from "../../../wasm/api/quantity.ts";
import type { Script } from "./script.ts";

/** Bounds whose ends may be expressions. */
export type Range = Partial<Record<keyof Bounds, string | number>>;

/** A distribution, as the expressions that work out each thing about it. */
export interface Law {
  name: string;
  /** The least and the greatest value that it could take. */
  ends: [string | number, string | number];
  probability(range: Range): string;
  quantile(probability: string | number): string;
  mean(): string;
  variance(): string;
  /** Some values have probability of their own. */
  hasAtoms?: boolean;
  /** All of them do: the values in rising order, and their probabilities. */
  table?: [string, string];
}

const signs = { above: ">", atLeast: ">=", below: "<", atMost: "<=" };

export function holds(values: string, range: Range): string {
  if (range.atLeast !== undefined && range.atLeast === range.atMost) return `${values} == ${range.atMost}`;
  const tests = Object.entries(range).map(([key, end]) => `${values} ${signs[key as keyof Range]} ${end}`);
  return tests.length > 1 ? `(${tests.join(") & (")})` : String(tests);
}

/** The probability of a range under a curve, from its two tails. */
export function between(range: Range, below: (end: unknown) => string, above: (end: unknown) => string): string {
  const [lower, upper] = [range.above ?? range.atLeast, range.below ?? range.atMost];
  return lower === undefined ? below(upper) : upper === undefined ? above(lower) : `${below(upper)} - ${below(lower)}`;
}

export const tableLaw = (name: string, values: string, prob: string): Law => ({
  name,
  ends: [`min(${values})`, `max(${values})`],
  probability: (range) => `sum(${prob}[${holds(values, range)}])`,
  quantile: (target) =>
    target === 0 || target === 1
      ? `${target ? "max" : "min"}(${values}[${prob} > 0])`
      : `min(${values}[cumsum(${prob}) >= ${target} - 1e-12])`,
  mean: () => `sum(${prob} * ${values})`,
  variance: () => `sum(${prob} * (${values} - sum(${prob} * ${values}))^2)`,
  hasAtoms: true,
  table: [values, prob],
});

/** The same from values in any order, some of which may be equal. */
export function tallyLaw(script: Script, name: string, values: string, prob: string): Law {
  const distinct = script.define(`${name}_values`, `sort(unique(${values}))`);
  const sums = script.define(`${name}_prob`, `sapply(${distinct}, function(x) sum(${prob}[${values} == x]))`);
  return tableLaw(name, distinct, sums);
}
