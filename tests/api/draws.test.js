import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, load, point } from "../../dist/api.mjs";

const lab = await load();
const dining = beta(15.06, 10.56);
const mixed = {
  components: [
    { weight: 2, a: 3, b: 1 },
    { weight: 1, a: 0.2, b: 1 },
    { weight: 1, p: 0.5 },
  ],
};

const tail = [1e-5, 1e-4, 1e-3, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4];
const levels = [...tail, 0.5, ...tail.map((level) => 1 - level)];

/** Compares the share of draws at or below each cut. By Chernoff's bound, right draws fail once in a million at most. */
function fits(draws, cuts, atMost) {
  const term = (seen, expected) => (seen > 0 ? seen * Math.log(seen / expected) : 0);
  return cuts.every((cut) => {
    let count = 0;
    for (let index = 0; index < draws.length; index++) if (draws[index] <= cut) count++;
    const expected = draws.length * atMost(cut);
    const surprise = term(count, expected) + term(draws.length - count, draws.length - expected);
    return surprise < Math.log((2 * cuts.length) / 1e-6);
  });
}
const isUniform = (values) => fits(values, levels, (level) => level);

/** P(Y ≤ count) for a Binomial whose probability of 0 does not underflow. */
function binomialAtMost(trials, p, count) {
  let sum = 0;
  for (let k = 0, mass = Math.exp(trials * Math.log1p(-p)); k <= count; k++) {
    sum += mass;
    mass *= ((trials - k) / (k + 1)) * (p / (1 - p));
  }
  return sum;
}

// Distribution functions in closed form.
const curves = [
  [1, 1, (p) => p],
  [3, 2, (p) => p ** 3 * (4 - 3 * p)],
  [0.5, 0.5, (p) => (2 / Math.PI) * Math.asin(Math.sqrt(p))],
  [0.05, 1, (p) => p ** 0.05],
  [1e6, 1, (p) => p ** 1e6],
  [1, 1e10, (p) => -Math.expm1(1e10 * Math.log1p(-p))],
];
for (const [a, b, atMost] of curves) {
  test(`draws fit Beta(${a}, ${b})`, () => {
    assert.ok(isUniform(lab.draw(beta(a, b), { draws: 1e6, seed: 1 }).map(atMost)));
  });
}

test("the check of fit catches a shape 1% off", () => {
  assert.ok(!isUniform(lab.draw(beta(1.01, 1), { draws: 1e6, seed: 1 })));
});

test("log-odds fit where p itself rounds to 0 or 1", () => {
  const powerOfP = (t) => Math.exp(0.001 * (Math.min(t, 0) - Math.log1p(Math.exp(-Math.abs(t)))));
  const settings = { draws: 1e6, seed: 2, scale: "log-odds" };
  assert.ok(isUniform(lab.draw(beta(0.001, 1), settings).map(powerOfP)));
  assert.ok(isUniform(lab.draw(beta(1, 0.001), settings).map((t) => powerOfP(-t))));
  assert.ok(lab.draw(beta(0.001, 0.001), { draws: 1e4, seed: 2 }).every((p) => p > 0 && p < 1));
});

test("a mixture fits, and gives the same draws on both scales", () => {
  const draws = lab.draw(mixed, { draws: 1e6, seed: 3 });
  assert.ok(fits(draws, [...levels, 0.5 - 1e-16], (p) => (2 * p ** 3 + p ** 0.2 + (p >= 0.5)) / 4));
  const logOdds = lab.draw(mixed, { draws: 1e4, seed: 3, scale: "log-odds" });
  assert.ok(logOdds.every((t, index) => Math.abs(draws[index] * (1 + Math.exp(-t)) - 1) < 1e-13));
});

test("one heavy point in the largest grid keeps its weight", () => {
  const components = Array.from({ length: 10_001 }, (_, i) => ({ weight: i === 0 ? 90_000 : 1, p: i / 1e4 }));
  assert.ok(fits(lab.draw({ components }, { draws: 1e5, seed: 4 }), [0, 0.25, 0.5, 0.9], (p) => 0.9 + p / 10));
});

for (const [trials, p] of [
  [20, 0.3],
  [200, 0.1],
  [300, 0.4],
  [1e6, 1e-5],
  [1e6, 5e-4],
]) {
  test(`counts fit Binomial(${trials}, ${p}) and its mirror image`, () => {
    const cuts = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((z) =>
      Math.floor(trials * p + z * Math.sqrt(trials * p * (1 - p))),
    );
    const atMost = (count) => binomialAtMost(trials, p, count);
    assert.ok(fits(lab.drawPredictive(point(p), { trials, draws: 1e6, seed: 5 }), cuts, atMost));
    const mirrored = lab.drawPredictive(point(1 - p), { trials, draws: 1e6, seed: 6 }).map((count) => trials - count);
    assert.ok(fits(mirrored, cuts, atMost));
  });
}

test("under a uniform belief every count is equally likely", () => {
  for (const trials of [1, 20, 200, 201, 1e6]) {
    const cuts = [-1, trials, ...levels.map((level) => Math.floor(level * trials))];
    const counts = lab.drawPredictive(beta(1, 1), { trials, draws: 1e6, seed: 7 });
    assert.ok(
      fits(counts, cuts, (count) => (count + 1) / (trials + 1)),
      `${trials} trials`,
    );
  }
});

test("the first draws of a longer run are the shorter run", () => {
  const calls = [
    (belief, draws) => lab.draw(belief, { draws, seed: 8 }),
    (belief, draws) => lab.drawPredictive(belief, { trials: 20, draws, seed: 8 }),
    (belief, draws) => lab.drawPredictive(belief, { trials: 500, draws, seed: 8 }),
  ];
  for (const call of calls) {
    for (const belief of [dining, beta(0.5, 0.5), mixed]) {
      const long = call(belief, 10_000);
      for (const draws of [1, 10, 17, 257, 513, 4097]) assert.deepEqual(call(belief, draws), long.slice(0, draws));
    }
  }
});

test("each predictive draw uses the p that draw gives in its place", () => {
  for (const trials of [150, 1e6]) {
    const proportions = lab.draw(mixed, { draws: 1e4, seed: 9 });
    const counts = lab.drawPredictive(mixed, { trials, draws: 1e4, seed: 9 });
    // By Hoeffding's bound, a count strays this far from its own p less than once in 1e10.
    assert.ok(counts.every((count, index) => Math.abs(count - trials * proportions[index]) < 3.5 * Math.sqrt(trials)));
  }
});

test("neighbouring seeds, and neighbouring draws, are independent", () => {
  const [first, second] = [0, 1].map((seed) => lab.draw(beta(1, 1), { draws: 1e5, seed }));
  // The difference of independent uniforms, wrapped round, is uniform.
  const gaps = (left, right) => right.map((value, index) => (1 + value - left[index]) % 1);
  assert.ok(isUniform(gaps(first, second)));
  assert.ok(isUniform(gaps(second, first.subarray(1))));
  assert.ok(isUniform(gaps(first, second.subarray(1))));
  assert.ok(isUniform(gaps(first, first.subarray(1))));
});

test("values at the limits are drawn", () => {
  assert.equal(lab.draw(point(0.3), { draws: 1e7, seed: 2 ** 32 - 1 }).at(-1), 0.3);
  assert.deepEqual([...lab.draw(point(0), { draws: 1, seed: 0, scale: "log-odds" })], [-Infinity]);
  assert.deepEqual([...lab.drawPredictive(dining, { trials: 0, draws: 2, seed: 0 })], [0, 0]);
  assert.deepEqual([...lab.drawPredictive(point(1), { trials: 1e6, draws: 2, seed: 0 })], [1e6, 1e6]);
});

test("bad input is refused with the field, its value and what is allowed", () => {
  const failures = [
    [{ draws: 0 }, "invalid", /draws must be .* from 1 to .*, not 0/],
    [{ draws: 2.5 }, "invalid", /draws must be a whole number.*, not 2.5/],
    [{ draws: 1e7 + 1 }, "limit", /draws must .* 10,000,000, not 10000001/],
    [{ draws: "10" }, "invalid", /draws is "10", but must be a number/],
    [{ seed: undefined }, "invalid", /seed is missing/],
    [{ seed: -1 }, "invalid", /seed must .*, not -1/],
    [{ seed: 2 ** 32 }, "invalid", /seed must .* 4,294,967,295, not 4294967296/],
    [{ size: 5 }, "invalid", /"size", but must be one of/],
  ];
  for (const [change, code, message] of failures) {
    assert.throws(() => lab.draw(dining, { draws: 10, seed: 1, ...change }), { code, message });
    assert.throws(() => lab.drawPredictive(dining, { trials: 5, draws: 10, seed: 1, ...change }), { code, message });
  }
  const run = { draws: 10, seed: 1 };
  assert.throws(() => lab.drawPredictive(dining, { ...run, trials: 1e6 + 1 }), { code: "limit", field: "trials" });
  assert.throws(() => lab.drawPredictive(dining, { ...run, trials: -1 }), { code: "invalid", field: "trials" });
  assert.throws(() => lab.draw(dining, { ...run, scale: "odds" }), { code: "invalid", field: "scale" });
  assert.throws(() => lab.draw(beta(0, 1), run), { code: "invalid", field: "shape a" });
});

test("groups of one seed are independent, and group 0 is the default", () => {
  const run = { draws: 200_000, seed: 1 };
  const [first, second] = [lab.draw(beta(9, 13), run), lab.draw(beta(13, 9), { ...run, group: 1 })];
  // R: integrate(function(p) dbeta(p, 9, 13) * pbeta(p, 13, 9), 0, 1) is 0.108, and the standard error is 0.0007.
  const share = first.filter((p, index) => p > second[index]).length / run.draws;
  assert.ok(Math.abs(share - 0.108) < 0.003, `${share}`);
  assert.deepEqual(first, lab.draw(beta(9, 13), { ...run, group: 0 }));
  const counts = lab.sample({ kind: "count", belief: beta(9, 13), trials: 20, group: 7 }, run);
  assert.deepEqual(lab.drawPredictive(beta(9, 13), { ...run, trials: 20, group: 7 }), Int32Array.from(counts));
  assert.throws(() => lab.draw(beta(9, 13), { ...run, group: -1 }), { field: "group" });
});
