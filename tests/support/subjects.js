export const proportion = (belief, scale = "p") => ({ kind: "proportion", belief, scale });
export const count = (belief, trials) => ({ kind: "count", belief, trials });
export const quantile = (probability) => ({ kind: "quantile", probability });
export const chance = (event) => ({ kind: "probability", event });
export const sum = (values) => values.reduce((total, value) => total + value, 0);
// From the first value, so that equal values give exactly themselves and an sd of 0.
export const mean = (values) => values[0] + sum(values.map((value) => value - values[0])) / values.length;

export function sd(values) {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
