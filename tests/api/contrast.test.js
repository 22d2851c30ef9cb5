import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, discrete, load, mixture, point } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";
import { assertDrawsAgree, exactly, scales } from "../support/contrasts.js";
import { randomInputs } from "../support/random-beliefs.js";

const lab = await load();
const integrated = { relative: 1e-7 };
const contrast = (first, second, scale) => ({ kind: "contrast", first, second, scale });
const chance = (subject, event) => exactly(lab, subject, { kind: "probability", event });
const moments = (subject) => ["mean", "sd"].map((kind) => exactly(lab, subject, { kind }));

test("the ratio of two power laws has its closed form, far into both tails", () => {
  // With p ~ Beta(a, 1), -log p is exponential, so the log ratio is a two-sided exponential.
  for (const [a, c] of [
    [1, 1],
    [0.001, 0.002],
    [40, 0.5],
    [1e9, 3e8],
  ]) {
    const subject = contrast(beta(a, 1), beta(c, 1), "ratio");
    for (const drop of [0, 0.5, 30, 600]) {
      const [low, high] = [Math.exp(-Math.min(700, drop / c)), Math.exp(Math.min(700, drop / a))];
      assertClose(chance(subject, { below: low }), (a / (a + c)) * Math.exp(c * Math.log(low)), integrated);
      assertClose(chance(subject, { above: high }), (c / (a + c)) * Math.exp(-a * Math.log(high)), integrated);
    }
  }
});

test("mixtures of curves that are alike, or not, have the mixture of the closed forms", () => {
  // For power laws, P(ratio < x) is a / (a + c) x^c up to x = 1.
  const powerLaws = (shapes) =>
    mixture(
      shapes.map((shape) => beta(shape, 1)),
      [1, 2, 5],
    );
  const shares = [1 / 8, 2 / 8, 5 / 8];
  for (const [firsts, seconds] of [
    [
      [400, 405, 419],
      [900, 910, 925],
    ],
    [
      [400, 419, 3],
      [900, 30, 925],
    ],
    [
      [1e8, 1e8 + 9000, 1e8 + 30],
      [2000, 2001, 2040],
    ],
  ]) {
    const below = (x) =>
      firsts
        .flatMap((a, i) => seconds.map((c, j) => ((shares[i] * shares[j] * a) / (a + c)) * x ** c))
        .reduce((sum, term) => sum + term);
    const subject = contrast(powerLaws(firsts), powerLaws(seconds), "ratio");
    for (const x of [1, 0.999, 0.9, 0.75]) assertClose(chance(subject, { below: x }), below(x), integrated);
    assertClose(chance(subject, { above: 0.8, below: 0.801 }), below(0.801) - below(0.8), integrated);
    for (const probability of [1e-12, 0.01]) {
      assertClose(below(exactly(lab, subject, { kind: "quantile", probability })), probability, { relative: 1e-6 });
    }
  }
});

test("a hopeless lead keeps its digits on every scale", () => {
  // P(Beta(1, n) > Beta(n, 1)) is 1 / C(2n, n).
  let expected = 1;
  for (let k = 1; k <= 300; k++) expected *= k / (300 + k);
  for (const scale of scales) {
    const { probabilitySecondGreater } = lab.compare(beta(300, 1), beta(1, 300), { scale, level: 0.9 });
    assertClose(probabilitySecondGreater, expected, integrated);
  }
});

test("a needle against a tiny shape is all but a point against it", () => {
  const [wide, needle] = [beta(0.001, 1e9), beta(1.5e9, 1.5e9)];
  const against = (second) => chance(contrast(wide, second, "odds-ratio"), { below: 1e8 });
  assertClose(against(needle), against(point(0.5)), { relative: 1e-6 });
});

test("two samples of a billion have a normal difference", () => {
  const sd = Math.sqrt(0.5 / (1e9 + 1));
  const result = lab.compare(beta(5e8, 5e8), beta(5e8, 5e8), { level: 0.95 });
  assertClose(result, { probabilitySecondGreater: 0.5, upper: 1.959963984540054 * sd }, integrated);
});

test("a tiny margin round 0 has the density's digits", () => {
  const subject = contrast(beta(1, 1), beta(1, 1), "difference");
  assertClose(chance(subject, { atLeast: -1e-14, atMost: 1e-14 }), 2e-14, integrated);
});

test("points compare as the decimals typed", () => {
  const grid = discrete([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]);
  assertClose(chance(contrast(grid, grid, "difference"), { atLeast: -0.1, atMost: 0.1 }), 0.28);
  assertClose(chance(contrast(grid, grid, "difference"), { above: -0.1, below: 0.1 }), 0.1);
  assertClose(chance(contrast(grid, grid, "ratio"), { atLeast: 3, atMost: 3 }), 0.03);
  assert.equal(lab.compare(point(0.3), point(0.3000001), { level: 0.5 }).median, 1e-7);
  assert.equal(lab.compare(point(0.2), point(0.6), { scale: "odds-ratio", level: 0.5 }).median, 6);
  // Most of this curve lies within rounding of 1, but none of it at 1.
  assert.equal(chance(contrast(point(0.7), beta(1, 0.001), "difference"), { atLeast: 0.3 }), 0);
});

test("a ratio that may be 0 / 0 is refused, and one that may be infinite has no mean", () => {
  const spiked = (p) => mixture([point(p), beta(2, 2)]);
  const failure = (p) => ({ code: "impossible", message: new RegExp(`does not exist.*exactly ${p}`) });
  assert.throws(() => lab.compare(spiked(0), spiked(0), { scale: "ratio", level: 0.9 }), failure(0));
  assert.throws(() => lab.compare(spiked(1), spiked(1), { scale: "odds-ratio", level: 0.9 }), failure(1));
  assert.equal(lab.compare(spiked(0), beta(2, 2), { scale: "ratio", level: 0.9 }).upper, Number.POSITIVE_INFINITY);
  assert.deepEqual(moments(contrast(spiked(0), beta(2, 2), "ratio")), [null, null]);
});

test("moments follow from those of the two Betas, where they exist", () => {
  const sd = (mean, square) => [mean, Math.sqrt(square - mean * mean)];
  assertClose(moments(contrast(beta(4, 2), beta(3, 5), "difference")), [3 / 8 - 2 / 3, Math.sqrt(8 / 252 + 15 / 576)]);
  assertClose(moments(contrast(beta(4, 2), beta(3, 5), "ratio")), sd((3 / 8) * (5 / 3), (12 / 72) * (20 / 6)));
  assertClose(moments(contrast(beta(4, 2), beta(3, 5), "odds-ratio")), sd((3 / 4) * (2 / 3), (12 / 12) * (6 / 6)));
  assertClose(moments(contrast(beta(2, 2), beta(1, 1), "ratio")), [1.5, null]);
  assert.deepEqual(moments(contrast(beta(4, 2), beta(3, 1), "odds-ratio")), [null, null]);
});

test("too much work is refused", () => {
  const curves = mixture(Array.from({ length: 6 }, (_, index) => beta(index + 1, 2)));
  assert.throws(() => lab.compare(curves, curves, { level: 0.9 }), { code: "limit", message: /3,000 terms/ });
  assert.throws(() => lab.compare(lab.grid(2001), lab.grid(2001), { level: 0.9 }), { code: "limit" });
});

test("draws pair those of the two groups", () => {
  const [first, second] = [beta(3, 4), mixture([point(0.5), beta(5, 2)])];
  const run = { draws: 1100, seed: 4 };
  const [x, y] = [first, second].map((belief, group) => lab.sample({ kind: "proportion", belief, group }, run));
  const expected = x.map((p, index) => y[index] - p);
  assertClose(lab.sample(contrast(first, second, "difference"), run), expected, { absolute: 1e-14 });
});

test("one shared proportion is weighed against two", () => {
  const group = (prior, successes, trials) => ({ prior, data: { successes, trials } });
  // B(5, 6) against B(4, 2) B(2, 5).
  assertClose(lab.sharedFactor(group(beta(1, 1), 3, 4), group(beta(1, 1), 1, 5)).value, (20 * 30) / 1260);
  // The first sample all but rules out 0.9 and the second restores it: both points end up with 0.09^2000 / 2.
  const revived = lab.sharedFactor(group(discrete([0.1, 0.9]), 0, 2000), group(point(0.5), 2000, 2000));
  assertClose(revived.log, Math.log(2) + 2000 * Math.log(0.1 / 0.5));
  assert.equal(lab.sharedFactor(group(point(0), 0, 5), group(beta(1, 1), 1, 5)).value, 0);
  assert.throws(() => lab.sharedFactor(group(beta(1, 1), 0, 5), group(point(0), 1, 5)), { code: "impossible" });
});

test("random beliefs: swapping mirrors, scales agree, and draws agree with the exact results", () => {
  const random = randomInputs(41);
  for (let round = 0; round < 25; round++) {
    const [first, second] = [random.belief(), random.curves()];
    const label = JSON.stringify({ first, second });
    const [greater] = scales.map((scale) => {
      const forward = lab.compare(first, second, { scale, level: 0.8 });
      const backward = lab.compare(second, first, { scale, level: 0.8 });
      assertClose(forward.probabilitySecondGreater + backward.probabilitySecondGreater, 1, integrated, label);
      assertDrawsAgree(lab, contrast(first, second, scale), round);
      return forward.probabilitySecondGreater;
    });
    for (const scale of ["ratio", "odds-ratio"]) {
      assertClose(chance(contrast(first, second, scale), { above: 1 }), greater, integrated, label);
    }
  }
});
