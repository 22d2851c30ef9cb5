import { formatPlain } from "../report/format.ts";
import { listed } from "../report/words.ts";
import type { Prior } from "../scenario/prior.ts";

/** A number with every digit that was typed. Commas would run into those of a list. */
export const inFull = (value: number): string => formatPlain(value, 17).replaceAll(",", "");

/** A prior as it was stated, to follow "The prior is". Shapes that must be worked out are not given away. */
export function sayPrior(prior: Prior = { form: "beta", values: [1, 1] }): string {
  switch (prior.form) {
    case "point":
      return `the belief that p is exactly ${inFull(prior.p)}`;
    case "quantiles": {
      const quantiles = prior.pairs.map(([below, value]) => `whose ${inFull(below)} quantile is ${inFull(value)}`);
      return `the Beta distribution ${listed(quantiles)}`;
    }
    case "discrete": {
      const values = prior.pairs.map(([value, weight]) => `${inFull(value)} with weight ${inFull(weight)}`);
      return `a discrete distribution on these values, with probabilities in proportion to their weights: ${listed(values)}`;
    }
    case "grid": {
      const grid = `a discrete distribution on ${inFull(prior.points)} evenly spaced values from 0 to 1`;
      return prior.of
        ? `${grid}, in which each value takes the probability of all the proportions nearest to it under ${sayPrior(prior.of)}`
        : `${grid}, which are equally likely`;
    }
    case "mixture": {
      // The brackets show where a part ends, since it may hold a list of its own.
      const parts = prior.parts.map(([part, weight]) => `weight ${inFull(weight)} on [${sayPrior(part)}]`);
      return `a mixture, with probabilities in proportion to these weights: ${listed(parts)}`;
    }
  }
  const [first, second] = prior.values.map(inFull);
  return {
    beta: first === "1" && second === "1" ? "uniform, or Beta(1, 1)" : `Beta(${first}, ${second})`,
    mean: `the Beta distribution with mean ${first} and prior sample size a + b = ${second}`,
    mode: `the Beta distribution with mode ${first} and prior sample size a + b = ${second}`,
    moments: `the Beta distribution with mean ${first} and standard deviation ${second}`,
  }[prior.form];
}
