// Expected values here are the books' or can be worked out in fractions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, discrete, load, mixture, point } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";

const lab = await load();
const match = discrete([0.4, 0.5, 0.6], [2, 3, 5]);
const oneWin = { successes: 1, trials: 1 };
const weights = (...values) => ({ components: values.map((weight) => ({ weight })) });

test("a mixture gives each part its weight, whatever the part's own weights sum to", () => {
  const mixed = lab.normalise(mixture([discrete([0.2, 0.4], [30, 10]), beta(1, 1)], [1, 3]));
  assertClose(mixed, weights(3 / 16, 1 / 16, 3 / 4));
});

test("a Beta curve follows from its mean, mode or sd", () => {
  assertClose(lab.betaFromMean({ mean: 0.3, size: 20 }), beta(6, 14));
  assertClose(lab.betaFromMode({ mode: 0.7, size: 12 }), beta(8, 4));
  assertClose(lab.betaFromMoments({ mean: 0.4, sd: 0.2 }), beta(2, 3));
});

test("a grid's points equal the decimals that a reader types", () => {
  assertClose(lab.probability(lab.grid(11), { atLeast: 0.3, atMost: 0.7 }), 5 / 11);
  assertClose(lab.probability(lab.grid(101), { above: 0.28, below: 0.57 }), 28 / 101);
});

test("a grid takes a belief's probability of the nearest values", () => {
  assertClose(lab.grid(3, mixture([beta(2, 1), point(0.8)])), weights(1 / 32, 8 / 32, 23 / 32));
});

test("keepPossible tells the unlikely from the impossible", () => {
  const prior = discrete([0, 0.1, 0.5]);
  const data = { successes: 5000, trials: 10_000 };
  assert.deepEqual(lab.update(prior, data), discrete([0, 0.1, 0.5], [0, 0, 1]));
  const [impossible, unlikely, likely] = lab.update(prior, data, { keepPossible: true }).components;
  assert.ok(impossible.weight === 0 && unlikely.weight > 0 && likely.weight < 1);
  assert.ok(lab.probability(beta(5000, 5000), { above: 0.9 }, { keepPossible: true }) > 0);
  assert.ok(lab.predictive(point(0.5), 5000, { keepPossible: true })[0] > 0);
});

test("the posterior mean's weights are the two sample sizes", () => {
  const expected = { priorSize: 5, priorWeight: 0.2, dataWeight: 0.8, sampleProportion: 0.6 };
  assertClose(lab.shrinkage(beta(2, 3), { successes: 12, trials: 20 }), expected);
  assertClose(lab.shrinkage(beta(2, 3), lab.pool([])), { priorWeight: 1, dataWeight: 0, sampleProportion: null });
});

test("the Bayes table has one posterior on either scale of likelihood", () => {
  const posterior = [8 / 53, 15 / 53, 30 / 53];
  assertClose(lab.bayesTable(match, oneWin), {
    prior: [0.2, 0.3, 0.5],
    logLikelihood: [0.4, 0.5, 0.6].map(Math.log),
    logProduct: [0.08, 0.15, 0.3].map(Math.log),
    logSum: Math.log(0.53),
    posterior,
  });
  assertClose(lab.bayesTable(match, oneWin, { peak: 6e6 }), {
    logLikelihood: [4e6, 5e6, 6e6].map(Math.log),
    logSum: Math.log(5.3e6),
    posterior,
  });
});

test("the Bayes' box of the primer's 300 pairs", () => {
  assertClose(lab.jointTable(match, { trials: 1, cases: 300 }), {
    rows: [
      [36, 24],
      [45, 45],
      [60, 90],
    ],
    rowSums: [60, 90, 150],
    columnSums: [141, 159],
  });
});

test("posterior odds are prior odds times the Bayes factor", () => {
  assertClose(lab.weighModels([point(0.5), beta(1, 1)], { successes: 3, trials: 3 }, { weights: [3, 1] }), {
    logLikelihood: [1 / 8, 1 / 4].map(Math.log),
    posterior: [0.6, 0.4],
    logPriorOdds: [Math.log(3), 0],
    logBayesFactor: [Math.log(0.5), 0],
    logPosteriorOdds: [Math.log(1.5), 0],
  });
});

test("ranking merges equal values and runs from the likeliest", () => {
  assertClose(lab.rank(discrete([0.2, 0.7, 0.2, 0.9], [2, 3, 3, 2])), {
    values: [0.2, 0.7, 0.9],
    probabilities: [0.5, 0.3, 0.2],
    cumulative: [0.5, 0.8, 1],
  });
});

test("nine weights of 0.1 reach 0.9", () => {
  assert.equal(lab.quantile(discrete([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]), 0.9), 0.8);
});

test("a flat curve gets the equal-tailed interval and says so", () => {
  for (const flat of [beta(1, 1), mixture([beta(1, 2), beta(2, 1)])]) {
    assertClose(lab.interval(flat, { level: 0.9, kind: "highest" }), { pieces: [[0.05, 0.95]], flat: true });
    assert.deepEqual(lab.summary(flat).modes, []);
  }
});

test("a region that ends on a plateau still holds its level", () => {
  const belief = mixture([beta(1, 2), beta(2, 1), beta(100, 100)]);
  const [[atLeast, atMost], ...others] = lab.interval(belief, { level: 0.9, kind: "highest" }).pieces;
  assertClose([atMost - atLeast, others.length], [0.85, 0], { relative: 1e-7 });
});

test("points enter a highest-density region before the curve", () => {
  const { pieces } = lab.interval(mixture([point(0.1), beta(2, 1)]), { level: 0.875, kind: "highest" });
  assertClose(pieces.flat(), [0.1, 0.1, 0.5, 1], { relative: 1e-7 });
});

test("odds and log-odds", () => {
  assertClose([lab.rescale(0.75, "odds"), lab.rescale(0, "log-odds")], [3, -Infinity]);
  assertClose(lab.density(beta(1, 1), 3, { scale: "odds" }), 1 / 16);
  assertClose(lab.summary(beta(1, 1), { scale: "odds" }), { mean: null, sd: null, median: 1, modes: [0] });
  const ends = (scale) => lab.interval(beta(12, 20), { level: 0.9, scale }).pieces[0];
  assertClose([ends("log-odds"), ends("odds")].flat(), [-1.148436, 0.073029, 0.317132, 1.075762], { absolute: 5e-7 });
});

test("an sd far below the rounding of the mean keeps its digits", () => {
  assertClose(lab.summary(discrete([0.1, 0.9], [1 - 2 ** -53, 1e-100])), { mean: 0.1, sd: 0.8e-50 });
  const settled = lab.update(lab.grid(11), { successes: 1e5, trials: 1e6 }, { keepPossible: true });
  assertClose(lab.summary(settled), { mean: 0.1, sd: 0 });
});
