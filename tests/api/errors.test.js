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
  [() => lab.summary(beta(0, 1)), "invalid", "shape a", "must be from 0.001 to 10,000,000,000, not 0."],
  [() => lab.summary(beta(1, 2e10)), "limit", "shape b", "must be from 0.001 to 10,000,000,000, not 20000000000."],
  [() => lab.summary(beta("2", 1)), "invalid", "shape a", 'is "2", but must be a number.'],
  [() => lab.summary(beta(1, Number.NaN)), "invalid", "shape b", "is NaN, but"],
  [() => lab.summary(point(1.5)), "invalid", "p", "must be from 0 to 1, not 1.5."],
  [() => lab.summary(), "invalid", "components", "is missing, but must be an array."],
  [
    () => lab.summary(discrete([0.2, 0.4], [1, -1])),
    "invalid",
    "weight",
    "must be a finite number that is 0 or more, not -1.",
  ],
  [() => lab.summary(discrete([0.2], [0])), "invalid", "the total weight", "is 0, but"],
  [() => lab.summary(many(21, flat)), "limit", "the number of curves", "must be at most 20, not 21."],
  [() => lab.summary(many(10_002, point(0))), "limit", "the number of points", "must be at most 10,001, not 10002."],
  [
    () => lab.summary(flat, { scale: "logit" }),
    "invalid",
    "scale",
    'is "logit", but must be one of p, odds, log-odds.',
  ],
  [() => discrete([0.2, 0.4], [1]), "invalid", "the number of weights", "is 1, but must be 2."],
  [
    () => lab.update(flat, { successes: 21, trials: 20 }),
    "invalid",
    "successes",
    "cannot be 21, because there are only 20 trials.",
  ],
  [() => lab.update(flat, { successes: 1, failures: 2 }), "invalid", "trials", "is missing"],
  [
    () => lab.update(flat, { successes: 0, trials: 2e9 }),
    "limit",
    "trials",
    "must be a whole number from 0 to 1,000,000,000, not 2000000000.",
  ],
  [() => lab.update(flat, data, { keepPossible: "no" }), "invalid", "keepPossible", 'is "no", but'],
  [() => lab.update(discrete([0, 1]), data), "impossible", "data", "cannot happen under this prior"],
  [() => lab.bayesFactor(point(0), point(1), data), "impossible", "data", "cannot happen under either prior"],
  [
    () => lab.pool([data, { successes: 0, trials: 1e9 }]),
    "limit",
    "trials",
    "must be a whole number from 0 to 1,000,000,000, not 1000000020.",
  ],
  [() => lab.probability(flat, { atleast: 0.5 }), "invalid", "a name in the bounds", 'is "atleast", but'],
  [() => lab.probability(flat, { above: 0.2, atLeast: 0.3 }), "invalid", "above", "and atLeast are both given"],
  [
    () => lab.probability(flat, { above: 0.8, below: 0.2 }),
    "impossible",
    "the lower bound",
    "cannot be 0.8, because that is above the upper bound.",
  ],
  [() => lab.quantile(flat, 1.5), "invalid", "probability", "must be from 0 to 1, not 1.5."],
  [() => lab.interval(flat, { level: 90 }), "invalid", "level", "must be between 0 and 1, not 90."],
  [() => lab.interval(flat, { level: 0.9, kind: "hpd" }), "invalid", "kind", 'is "hpd", but must be one of'],
  [() => lab.predictive(flat, 1e6 + 1), "limit", "trials", "must be a whole number from 0 to 1,000,000, not 1000001."],
  [
    () => lab.predictive(lab.grid(10_001), 1e6),
    "limit",
    "the work of this prediction",
    "must be at most 60,000,000 terms",
  ],
  [
    () => lab.predictionSet(flat, { trials: 2.5, level: 0.9 }),
    "invalid",
    "trials",
    "must be a whole number from 0 to 1,000,000, not 2.5.",
  ],
  [
    () => lab.jointTable(lab.grid(101), { trials: 500 }),
    "limit",
    "the number of cells in the Bayes' box",
    "must be at most 20,000, not 50601.",
  ],
  [() => lab.fitQuantiles(pair([0.5, 0.8], [0.9, 0.55])), "impossible", "quantiles", "contradict each other"],
  [() => lab.fitQuantiles(pair([0.5, 0.5], [0.9, 0.5000001])), "limit", "quantiles", "are too close together"],
  [() => lab.fitQuantiles([]), "invalid", "the number of quantiles", "is 0, but must be 2."],
  [
    () => lab.betaFromMode({ mode: 0.5, size: 2 }),
    "invalid",
    "prior sample size",
    "must be above 2, not 2, for the curve to have a single mode.",
  ],
  [
    () => lab.betaFromMoments({ mean: 0.5, sd: 0.5 }),
    "impossible",
    "sd",
    "cannot be 0.5, because no proportion is so widely spread.",
  ],
  [() => lab.grid(1), "invalid", "the number of grid points", "must be a whole number from 2 to 10,001, not 1."],
  [() => lab.shrinkage(point(0.5), data), "invalid", "prior", "must be one Beta curve"],
  [
    () => lab.weighModels([flat, flat], data, { against: 2 }),
    "invalid",
    "against",
    "must be the number of a model, counting from 0, not 2.",
  ],
  [
    () => lab.check("priorShape", "prior successes", 2e9),
    "limit",
    "prior successes",
    "must be from 0.001 to 1,000,000,000, not 2000000000.",
  ],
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
