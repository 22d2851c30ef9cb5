import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";
import { assertDrawsAgree, exactly, scales } from "../support/contrasts.js";
import { randomInputs } from "../support/random-beliefs.js";

const lab = await load();
const pair = (alpha, scale, first = 0, second = 1) => ({ kind: "category-contrast", alpha, first, second, scale });
const moments = (subject) => ["mean", "sd"].map((kind) => exactly(lab, subject, { kind }));

test("the election poll of exercise 24", () => {
  const alpha = lab.updateCategories([2, 1, 1], [53, 18, 29]);
  assert.deepEqual(alpha, [55, 19, 30]);
  assert.deepEqual(lab.marginal(alpha, 1), beta(19, 85));
  const expected = { median: 5.109072, lower: 2.40008, upper: 11.256845 };
  assertClose(lab.compareCategories(alpha, 1, 0, { scale: "odds-ratio", level: 0.95 }), expected, { absolute: 5e-7 });
});

test("the density on an edge is its limit, where it has one", () => {
  assertClose(lab.jointDensity([2, 1, 1], [1, 0, 0]).value, 6, { relative: 1e-12 });
  assertClose(lab.jointDensity([1, 1, 3], [0, 0, 1]).value, 12, { relative: 1e-12 });
  assert.equal(lab.jointDensity([2, 1, 1], [0, 0.5, 0.5]).value, 0);
  assert.equal(lab.jointDensity([0.5, 1, 1], [0, 0.5, 0.5]).value, Number.POSITIVE_INFINITY);
  assert.throws(() => lab.jointDensity([0.5, 2, 1], [0, 0, 1]), { code: "impossible" });
});

test("of two categories, one leads when its share passes a half", () => {
  for (const [a, b] of [
    [0.001, 0.003],
    [3, 700],
    [10_500, 10_000],
    [30_000, 25_000],
    [1e9, 1e9 + 5e4],
    [0.001, 50],
  ]) {
    const expected = [{ above: 0.5 }, { below: 0.5 }].map((event) => lab.probability(beta(a, b), event));
    assertClose(lab.leadProbabilities([a, b]), expected, { relative: 1e-7 });
  }
  assertClose(lab.leadProbabilities(Array(20).fill(5e7)), Array(20).fill(0.05));
});

test("with two categories, a contrast is a function of one share", () => {
  const p = lab.quantile(beta(7, 3), 0.95);
  const expected = { difference: 2 * p - 1, ratio: p / (1 - p), "odds-ratio": (p / (1 - p)) ** 2 };
  for (const scale of scales)
    assertClose(lab.compareCategories([3, 7], 0, 1, { scale, level: 0.9 }).upper, expected[scale]);
});

test("moments, where they exist", () => {
  assertClose(moments(pair([2, 5, 3], "difference")), [0.3, Math.sqrt((0.7 - 0.09) / 11)]);
  assertClose(moments(pair([4, 3, 9], "ratio")), [1, 1]);
  // The odds of Beta(3, 9) have the raw moments 3/8, 3/14, 5/28 and 3/14.
  assertClose(moments(pair([9, 3], "odds-ratio")), [3 / 14, Math.sqrt(3 / 14 - 9 / 196)]);
  // With those odds x, it is x² + (x + x²) y, where y has the raw moments 1 and 5/3.
  const square = 3 / 14 + 2 * (5 / 28 + 3 / 14) + (5 / 3) * (3 / 14 + 5 / 14 + 3 / 14);
  const mean = 3 / 14 + 3 / 8 + 3 / 14;
  assertClose(moments(pair([5, 3, 4], "odds-ratio")), [mean, Math.sqrt(square - mean ** 2)]);
  assert.deepEqual(moments(pair([1, 3, 4], "odds-ratio")), [null, null]);
});

test("shares, contrasts and the leader come from the same joint draws", () => {
  const alpha = [2, 0.5, 4, 3, 3];
  const run = { draws: 600, seed: 9 };
  const shares = alpha.map((_, category) => lab.sample({ kind: "share", alpha, category }, run));
  const ratios = lab.sample(pair(alpha, "ratio", 3, 1), run);
  lab.sample({ kind: "leader", alpha }, run).forEach((leader, index) => {
    const draw = shares.map((values) => values[index]);
    assertClose(
      draw.reduce((sum, share) => sum + share),
      1,
    );
    assert.equal(draw[leader], Math.max(...draw));
    assertClose(ratios[index], draw[1] / draw[3]);
  });
});

test("a share's draws do not depend on what was drawn before", async () => {
  const runs = [
    [[2, 3, 4], 0, 25_000, 1],
    [[2, 3, 4], 1, 500, 1],
    [[2, 3, 4], 2, 40, 1],
    [[2, 3, 4], 2, 900, 1],
    [[2, 3, 4], 2, 900, 2],
    [[2, 3, 5], 2, 900, 2],
    [[2, 3, 1, 4], 0, 900, 2],
  ];
  for (const [alpha, category, draws, seed] of runs) {
    const [used, fresh] = [lab, await load()].map((each) =>
      each.sample({ kind: "share", alpha, category }, { draws, seed }),
    );
    assert.deepEqual(used, fresh);
  }
});

test("a band holds just the places that reach its density", () => {
  const holds = (polygon, x, y) => {
    let inside = false;
    for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
      const along = (y - polygon[i + 1]) / (polygon[j + 1] - polygon[i + 1]);
      if (along >= 0 && along < 1 && x < polygon[i] + along * (polygon[j] - polygon[i])) inside = !inside;
    }
    return inside;
  };
  for (const alpha of [
    [2, 1, 1],
    [1, 1, 3],
    [55, 19, 30],
    [0.5, 0.5, 0.5],
    [0.4, 6, 2],
    [1, 5, 5],
    [2e6, 1e6, 40],
  ]) {
    const run = { draws: 200, seed: 2 };
    const shares = alpha.map((_, category) => lab.sample({ kind: "share", alpha, category }, run));
    const bands = lab.densityBands(alpha);
    for (let index = 0; index < run.draws; index++) {
      const [x, y, z] = shares.map((values) => values[index]);
      const { value } = lab.jointDensity(alpha, [x, y, z]);
      for (const { density, polygons } of bands) {
        // Polygons cut the corners of a contour, and stop a hair short of an edge that is infinitely high.
        const onHighEdge = [x, y, z].some((share, category) => alpha[category] < 1 && share < 2e-4);
        if (onHighEdge || Math.abs(Math.log(value / density)) < 0.05) continue;
        assert.equal(
          polygons.some((polygon) => holds(polygon, x, y)),
          value > density,
          `${alpha} at ${x}, ${y}`,
        );
      }
    }
  }
});

test("bad input names its cause", () => {
  for (const [call, message] of [
    [() => lab.leadProbabilities([1]), /number of categories must .*, not 1\./],
    [() => lab.leadProbabilities(Array(21).fill(1)), /from 2 to 20/],
    [() => lab.updateCategories([1, 0], [1, 1]), /alpha must .*, not 0\./],
    [() => lab.updateCategories([1, 1], [1, 1, 1]), /number of counts must .*, not 3\./],
    [() => lab.updateCategories([1, 1], [1.5, 1]), /count must .*, not 1.5\./],
    [() => lab.updateCategories([1, 1], [1e9, 1]), /sum of the counts/],
    [() => lab.jointDensity([1, 1], [0.5, 0.6]), /sum of the shares must .*, not 1.1\./],
    [() => lab.marginal([1, 1], 2), /category must .*, not 2\./],
    [() => lab.compareCategories([1, 1], 1, 1, { level: 0.9 }), /another category/],
    [() => lab.densityBands([1, 1]), /must be 3/],
  ]) {
    assert.throws(call, { name: "LabError", message });
  }
});

test("random shapes: scales agree on who is ahead, and draws agree with the exact results", () => {
  const random = randomInputs(24);
  for (let round = 0; round < 30; round++) {
    const alpha = random.curves().components.flatMap(({ a, b }) => [a, b]);
    const ahead = lab.probability(beta(alpha[1], alpha[0]), { above: 0.5 });
    for (const scale of scales) {
      const { probabilitySecondGreater } = lab.compareCategories(alpha, 0, 1, { scale, level: 0.9 });
      assertClose(probabilitySecondGreater, ahead, { relative: 1e-7 }, `${alpha} ${scale}`);
      assertDrawsAgree(lab, pair(alpha, scale), round);
    }
    const leaders = lab.sample({ kind: "leader", alpha }, { draws: 10_000, seed: round });
    lab.leadProbabilities(alpha).forEach((probability, category) => {
      // Five standard errors at their widest.
      assertClose(leaders.filter((leader) => leader === category).length / 10_000, probability, { absolute: 0.025 });
    });
  }
});
