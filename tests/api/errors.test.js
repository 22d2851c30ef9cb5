import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, discrete, load, mixture, point } from "../../dist/api.mjs";

const lab = await load();
const flat = beta(1, 1);
const data = { successes: 12, trials: 20 };
const pair = (first, second) => [first, second].map(([probability, value]) => ({ probability, value }));
const many = (count, part) => mixture(Array(count).fill(part));

// The call, then the error's code, its field and how its message goes on from the field.
const failures = [
  [() => lab.summary(beta(0, 1)), "invalid", "shape a", "is 0, but must be from 0.001 to 10,000,000,000."],
  [() => lab.summary(beta(1, 2e10)), "limit", "shape b", "is 20000000000, but"],
  [() => lab.summary(beta("2", 1)), "invalid", "shape a", 'is "2", but must be a number.'],
  [() => lab.summary(beta(1, Number.NaN)), "invalid", "shape b", "is NaN, but"],
  [() => lab.summary(point(1.5)), "invalid", "p", "is 1.5, but must be from 0 to 1."],
  [() => lab.summary(), "invalid", "components", "is missing, but must be an array."],
  [() => lab.summary(discrete([0.2, 0.4], [1, -1])), "invalid", "weight", "is -1, but"],
  [() => lab.summary(discrete([0.2], [0])), "invalid", "the total weight", "is 0, but"],
  [() => lab.summary(many(21, flat)), "limit", "the number of curves", "is 21, but must be at most 20."],
  [() => lab.summary(many(10_002, point(0))), "limit", "the number of points", "is 10002, but"],
  [
    () => lab.summary(flat, { scale: "logit" }),
    "invalid",
    "scale",
    'is "logit", but must be one of p, odds, log-odds.',
  ],
  [() => discrete([0.2, 0.4], [1]), "invalid", "the number of weights", "is 1, but must be 2."],
  [() => lab.update(flat, { successes: 21, trials: 20 }), "invalid", "successes", "is 21, but must be no more than"],
  [() => lab.update(flat, { successes: 1, failures: 2 }), "invalid", "trials", "is missing"],
  [() => lab.update(flat, { successes: 0, trials: 2e9 }), "limit", "trials", "is 2000000000, but"],
  [() => lab.update(flat, data, { keepPossible: "no" }), "invalid", "keepPossible", 'is "no", but'],
  [() => lab.update(discrete([0, 1]), data), "impossible", "data", "cannot happen under this prior"],
  [() => lab.bayesFactor(point(0), point(1), data), "impossible", "data", "cannot happen under either prior"],
  [() => lab.pool([data, { successes: 0, trials: 1e9 }]), "limit", "trials", "is 1000000020, but"],
  [() => lab.probability(flat, { atleast: 0.5 }), "invalid", "a name in the bounds", 'is "atleast", but'],
  [() => lab.probability(flat, { above: 0.2, atLeast: 0.3 }), "invalid", "above", "and atLeast are both given"],
  [() => lab.probability(flat, { above: 0.8, below: 0.2 }), "impossible", "the lower bound", "is 0.8, but"],
  [() => lab.quantile(flat, 1.5), "invalid", "probability", "is 1.5, but must be from 0 to 1."],
  [() => lab.interval(flat, { level: 90 }), "invalid", "level", "is 90, but must be above 0 and below 1."],
  [() => lab.interval(flat, { level: 0.9, kind: "hpd" }), "invalid", "kind", 'is "hpd", but must be one of'],
  [() => lab.predictive(flat, 1e6 + 1), "limit", "trials", "is 1000001, but"],
  [() => lab.predictive(lab.grid(10_001), 1e6), "limit", "the work of this prediction", "is "],
  [() => lab.predictionSet(flat, { trials: 2.5, level: 0.9 }), "invalid", "trials", "is 2.5, but must be a whole"],
  [() => lab.jointTable(lab.grid(101), { trials: 500 }), "limit", "the number of cells in the Bayes' box", "is 50601"],
  [() => lab.fitQuantiles(pair([0.5, 0.8], [0.9, 0.55])), "impossible", "quantiles", "contradict each other"],
  [() => lab.fitQuantiles(pair([0.5, 0.5], [0.9, 0.5000001])), "limit", "quantiles", "are too close together"],
  [() => lab.fitQuantiles([]), "invalid", "the number of quantiles", "is 0, but must be 2."],
  [() => lab.betaFromMode({ mode: 0.5, size: 2 }), "invalid", "prior sample size", "is 2, but must be above 2"],
  [() => lab.betaFromMoments({ mean: 0.5, sd: 0.5 }), "impossible", "sd", "is 0.5, but"],
  [() => lab.grid(1), "invalid", "the number of grid points", "is 1, but"],
  [() => lab.shrinkage(point(0.5), data), "invalid", "prior", "must be one Beta curve"],
  [() => lab.weighModels([flat, flat], data, { against: 2 }), "invalid", "against", "is 2, but"],
  [() => lab.check("priorShape", "prior successes", 2e9), "limit", "prior successes", "is 2000000000, but"],
];

for (const [call, code, field, rest] of failures) {
  test(`${field} ${rest}`, () => {
    assert.throws(call, (error) => {
      assert.deepEqual([error.name, error.code, error.field], ["LabError", code, field]);
      assert.ok(error.message.startsWith(`${field} ${rest}`), error.message);
      return true;
    });
  });
}

test("each named limit takes its largest value and refuses the next", () => {
  const largest = {
    shape: 1e10,
    priorShape: 1e9,
    count: 1e9,
    futureTrials: 1e6,
    draws: 1e7,
    pageDraws: 1e6,
    curves: 20,
    points: 10_001,
    gridPoints: 10_001,
    categories: 20,
    seed: 2 ** 32 - 1,
    proportion: 1,
    level: 1 - 2 ** -53,
    weight: 1e300,
    positive: 1e300,
  };
  for (const [limit, value] of Object.entries(largest)) {
    assert.equal(lab.check(limit, "it", value), value);
    assert.throws(() => lab.check(limit, "it", Math.ceil(value * (1 + 1e-15))), { field: "it" }, limit);
  }
});

test("an unknown field of a component is refused, wherever the component stands", () => {
  const point = { weight: 1, p: 0.2 };
  for (const odd of [
    { weight: 1, p: 0.5, a: 2, b: 3 },
    { weight: 1, p: 0.5, name: "x" },
    { weight: 1, a: 2, b: 3, lower: 0.5 },
  ]) {
    for (const components of [[odd], [point, odd], [point, point, odd, point]])
      assert.throws(() => lab.update({ components }, { successes: 1, trials: 2 }), {
        name: "LabError",
        code: "invalid",
      });
  }
});
