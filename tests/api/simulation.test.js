import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { beta, load, point } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";
import { chance, count, mean, proportion, quantile, sd, sum } from "../support/subjects.js";

const lab = await load();
const dining = beta(15.06, 10.56);
const interval = { level: 0.9 };
const one = (subject, quantity, settings = {}) =>
  lab.simulate(subject, { quantities: [quantity], ...settings }).results[0];
const plotOf = (subject, draws = 1000, seed = 1) =>
  lab.simulate(subject, { quantities: [], draws, seed, plot: true }).plot;
const area = ({ x, y }) => sum(x.slice(1).map((right, i) => ((right - x[i]) * (y[i] + y[i + 1])) / 2));

describe("simulate", () => {
  test("gives the chapter's exact values, and nothing else without draws", () => {
    const quantities = [chance({ atLeast: 0.75 }), { kind: "lower", interval }, { kind: "upper", interval }];
    const { results, firstDraws } = lab.simulate(proportion(dining), { quantities });
    assertClose(results, [{ exact: 0.0397 }, { exact: 0.4267 }, { exact: 0.741 }], { absolute: 5e-5 });
    assert.deepEqual(results.flatMap(Object.keys), ["exact", "exact", "exact"]);
    assert.equal(firstDraws.length, 0);
  });

  test("summarises the very draws that `sample` and `draw` give", () => {
    const run = { draws: 1000, seed: 4 };
    const draws = lab.sample(proportion(dining), run);
    assert.deepEqual(draws, lab.draw(dining, run));
    const sorted = draws.toSorted();
    const [lower, upper] = [0.05 * sorted[49] + 0.95 * sorted[50], 0.95 * sorted[949] + 0.05 * sorted[950]];
    const quantities = [
      { kind: "mean" },
      { kind: "sd" },
      ...["lower", "width", "content"].map((kind) => ({ kind, interval })),
    ];
    const { results, firstDraws } = lab.simulate(proportion(dining), { quantities, ...run });
    const content = lab.probability(dining, { above: lower, below: upper });
    assertClose(
      results.map(({ simulated }) => simulated),
      [mean(draws), sd(draws), lower, upper - lower, content],
    );
    assert.deepEqual(firstDraws, draws.slice(0, 8));
  });

  test("gives a simulated set's share of the draws, and what it really holds as its content", () => {
    const run = { draws: 50, seed: 2 };
    const draws = lab.sample(count(dining, 20), run);
    const exact = lab.predictive(dining, 20);
    const hits = Array.from(exact, (_, value) => draws.filter((draw) => draw === value).length);
    const members = [...hits.keys()].filter((value) => sum(hits.filter((other) => other > hits[value])) < 45);
    const quantities = ["set-lower", "set-upper", "set-probability"].map((kind) => ({ kind, level: 0.9 }));
    quantities.push({ kind: "content", interval: { level: 0.9, kind: "highest" } });
    const { results } = lab.simulate(count(dining, 20), { quantities, ...run });
    assertClose(results, [{ exact: 7 }, { exact: 16 }, { exact: 0.9186 }, { exact: 0.9186 }], { absolute: 5e-5 });
    assertClose(
      results.map(({ simulated }) => simulated),
      [
        members[0],
        members.at(-1),
        sum(members.map((value) => hits[value])) / 50,
        sum(members.map((value) => exact[value])),
      ],
    );
  });

  test("never gives an event that no draw hit an error of 0", () => {
    for (const belief of [dining, beta(1e6, 1e6)]) {
      const result = one(proportion(belief), chance({ above: 0.99 }), { draws: 10, seed: 1 });
      assertClose(result, { simulated: 0, hits: 0, ordinary: [0, 0], isOrdinary: true });
      assert.ok(result.exact > 0 && result.standardError > 0);
    }
  });

  test("keeps the log-odds of tiny shapes", () => {
    const result = one(proportion(beta(0.001, 0.001), "log-odds"), quantile(0.05), { draws: 1e6, seed: 1 });
    assertClose(result.exact, -2302.6, { absolute: 0.05 });
    // The large-sample error is sqrt(0.05 × 0.95 / 1e6) over a density of 0.05 × 0.001.
    assertClose(result.standardError, 4.359, { relative: 0.005 });
    assertClose(result.simulated, -2302.6, { absolute: 4 * 4.359 });
  });

  test("says why something is missing", () => {
    const run = { draws: 10, seed: 1 };
    const heavy = proportion(beta(2, 1), "odds");
    for (const [result, missing, reason] of [
      [one(heavy, { kind: "mean" }, run), "ordinary", /does not exist/],
      [one(heavy, quantile(0.95), run), "standardError", /tail is too heavy/],
      [one(proportion(dining), { kind: "sd" }, { draws: 1, seed: 1 }), "simulated", /two draws/],
      [one(heavy, { kind: "lower", interval: { level: 0.9, kind: "lower-tail" } }, run), "simulated", /known/],
      [one(proportion(beta(0.001, 0.001)), { kind: "content", interval }, run), "simulated", /rounds/],
    ]) {
      assert.ok(!(missing in result));
      assert.match(result.reason, reason);
    }
    assert.equal(one(heavy, { kind: "mean" }).exact, null);
  });

  test("refuses bad input by name", () => {
    const run = { draws: 10, seed: 1 };
    for (const [quantity, settings, field] of [
      [quantile(1.5), run, "probability"],
      [{ kind: "width", interval: { level: 1 } }, run, "level"],
      [{ kind: "lower", interval, piece: 1 }, run, "piece"],
      [{ kind: "set-lower", level: 0.9 }, run, "kind"],
      [{ kind: "median" }, run, "a quantity's kind"],
      [{ kind: "mean", level: 0.9 }, run, "a name in a quantity"],
      [{ kind: "mean" }, { draws: 10 }, "seed"],
      [{ kind: "mean" }, { ...run, draws: 1e8 }, "draws"],
      [{ kind: "mean" }, { ...run, coverage: 95 }, "coverage"],
      [{ kind: "mean" }, { plot: { domain: [1, 0] } }, "domain"],
    ]) {
      assert.throws(() => one(proportion(dining), quantity, settings), { field });
    }
  });
});

describe("plots", () => {
  const needleOnSlab = {
    components: [
      { weight: 1, a: 3e6, b: 7e6 },
      { weight: 1, a: 2, b: 2 },
    ],
  };

  test("hold still while the size and the seed change", () => {
    const frames = [
      [10, 1],
      [10, 2],
      [10_000, 3],
    ].map(([draws, seed]) => plotOf(proportion(dining), draws, seed));
    for (const { domain, densityTop } of frames) assert.deepEqual([domain, densityTop], [[0, 1], frames[0].densityTop]);
    assert.ok(frames[2].bins.counts.length > frames[0].bins.counts.length);
  });

  test("trace curves closely enough to keep their area", () => {
    for (const subject of [
      proportion(dining),
      proportion(beta(1e9, 1e9)),
      proportion(needleOnSlab),
      proportion(beta(0.001, 0.001), "log-odds"),
    ]) {
      assertClose(area(lab.sketch([subject])[0].curve), 1, { absolute: 0.006 });
    }
  });

  test("show the bulk at a readable size", () => {
    for (const subject of [
      proportion(beta(1e9, 1e9)),
      proportion(beta(1, 1e6)),
      proportion(beta(0.5, 0.5)),
      proportion(beta(1, 1), "odds"),
    ]) {
      const { bins, densityTop, outside } = plotOf(subject, 10_000);
      assert.ok(bins.counts.filter((draws) => draws > 50).length >= 15);
      assert.ok(Math.max(...bins.heights) < densityTop && Math.max(...bins.heights) > densityTop / 3);
      assert.ok(sum(outside) < 1000);
      assert.equal(sum(bins.counts) + sum(outside), 10_000);
    }
  });

  test("keep a spike out of the histogram", () => {
    const subject = proportion({
      components: [
        { weight: 4, p: 0.5 },
        { weight: 6, a: 2, b: 2 },
      ],
    });
    const onSpike = lab.sample(subject, { draws: 1000, seed: 1 }).filter((p) => p === 0.5).length;
    const { atoms, bins } = plotOf(subject);
    assertClose(atoms, { lower: [0.5], exact: [0.4], simulated: [onSpike / 1000] });
    assertClose([sum(bins.counts), sum(bins.exact)], [1000 - onSpike, 0.6]);
  });

  test("gather many counts in equal groups", () => {
    const { lower, upper, exact } = plotOf(count(beta(1, 1), 5999)).atoms;
    assert.deepEqual(new Set(upper.map((last, i) => last - lower[i])), new Set([99]));
    assertClose(exact, Array(60).fill(1 / 60));
  });

  test("share one domain in a sketch", () => {
    const [first, second] = lab.sketch([proportion(beta(100, 900)), proportion(beta(2000, 8000))]);
    assert.deepEqual(first.domain, second.domain);
    assert.ok(first.domain[0] < 0.075 && first.domain[1] > 0.212 && first.domain[1] < 0.3);
  });
});

describe("keepMatches", () => {
  test("keeps each model as often as Bayes' rule says", () => {
    // One success in two trials has probability 0.32 at p = 0.2 and 1/3 under the uniform.
    const run = { draws: 200_000, seed: 1, coverage: 0.9999 };
    const { drawn, kept, totalKept, match, shares } = lab.keepMatches(
      [point(0.2), beta(1, 1), point(0)],
      [2, 1, 1],
      { successes: 1, trials: 2 },
      run,
    );
    const evidence = 0.16 + 1 / 12;
    assertClose(drawn, [100_000, 50_000, 50_000], { absolute: 1000 });
    assertClose(match, { exact: evidence, simulated: sum(kept) / run.draws, isOrdinary: true });
    const posterior = [0.16 / evidence, 1 / 12 / evidence, 0];
    assertClose(
      shares,
      posterior.map((exact, i) => ({ exact, simulated: kept[i] / totalKept, isOrdinary: true })),
    );
  });

  test("gives no shares when nothing is kept", () => {
    const result = lab.keepMatches([point(0.01)], [1], { successes: 50, trials: 50 }, { draws: 100, seed: 1 });
    assert.deepEqual([result.totalKept, result.shares], [0, undefined]);
  });
});

describe("accuracy", () => {
  const subject = proportion(dining);
  const quantity = chance({ atLeast: 0.75 });

  test("a trace passes through the shorter runs", () => {
    const sizes = [1, 10, 500];
    assert.deepEqual(
      lab.trace(subject, { quantity, sizes, seed: 5 }),
      sizes.map((draws) => one(subject, quantity, { draws, seed: 5 })),
    );
  });

  test("repeats are the same in parts, and ten draws' 90% interval holds about 76%", () => {
    const content = { kind: "content", interval };
    const settings = { quantities: [content], draws: 10, seed: 1 };
    const [estimates] = lab.repeat(subject, { ...settings, runs: 4000 });
    assert.deepEqual(lab.repeat(subject, { ...settings, runs: 5, skip: 70 })[0], estimates.slice(70, 75));
    const summary = lab.summariseRuns(subject, { quantity: content, draws: 10, estimates, domain: [0, 1] });
    const rootMeanSquareError = Math.sqrt(mean(estimates.map((x) => (x - 0.9) ** 2)));
    assertClose(summary, { runs: 4000, mean: mean(estimates), sd: sd(estimates), rootMeanSquareError });
    assertClose(summary.mean, 0.76, { absolute: 0.01 });
  });

  test("the draws needed for a margin follow the square-root law", () => {
    // 1.96² × 0.0397 × 0.9603 / 0.001² is 146,500.
    assert.equal(lab.drawsNeeded(subject, { quantity, margin: 0.001 }), 150_000);
    assert.equal(lab.drawsNeeded(subject, { quantity, margin: 1e-6 }), null);
  });

  test("the draws needed are the least that the Binomial allows", () => {
    // SciPy: the greatest size of two digits at which binom.cdf leaves more than 5% beyond the margin, and the next.
    for (const [margin, needed] of [
      [0.005, 5900],
      [0.02, 370],
      [0.05, 56],
    ])
      assert.equal(lab.drawsNeeded(subject, { quantity, margin }), needed);
  });

  test("the draws needed for any other estimate bring 95% of runs within the margin, and fewer do not", () => {
    const upper = { kind: "upper", interval: { level: 0.9, kind: "highest" } };
    for (const one of [{ kind: "mean" }, { kind: "sd" }, quantile(0.05), { kind: "width", interval }, upper]) {
      const margin = one === upper ? 0.03 : 0.012;
      const { exact } = lab.simulate(subject, { quantities: [one] }).results[0];
      const within = (draws) => {
        const [estimates] = lab.repeat(subject, { quantities: [one], draws: Math.round(draws), runs: 4000, seed: 1 });
        return mean(estimates.map((estimate) => Number(Math.abs(estimate - exact) <= margin)));
      };
      const needed = lab.drawsNeeded(subject, { quantity: one, margin });
      assert.ok(within(needed) > 0.93 && within(0.7 * needed) < 0.945, `${one.kind} needs ${needed}`);
    }
  });
});

test("a probability that rounds to 1 has the error of its small tail", () => {
  // Under Beta(100, 1), P(p ≤ x) is x¹⁰⁰.
  const run = { draws: 1000, seed: 1 };
  const { standardError, ordinary } = one(proportion(beta(100, 1)), chance({ above: 0.5 }), run);
  assertClose({ standardError, ordinary }, { standardError: Math.sqrt(0.5 ** 100 / 1000), ordinary: [1, 1] });
  // Under a fair coin, no heads and no tails in 80 tosses each have the chance 2⁻⁸⁰.
  const tosses = one(count(point(0.5), 80), chance({ above: 0, below: 80 }), run);
  assertClose(tosses.standardError, Math.sqrt(2 ** -79 / 1000));
});

test("a run gives its last draw, and its plot can be widened to hold a value", () => {
  const [subject, run] = [proportion(beta(600, 400)), { draws: 50, seed: 3 }];
  const simulate = (include) => lab.simulate(subject, { quantities: [], ...run, plot: { include } });
  assert.equal(simulate().lastDraw, lab.sample(subject, run).at(-1));
  assert.ok(simulate().plot.domain[1] < 0.75 && simulate([0.75, 0.75]).plot.domain[1] > 0.75);
  assert.throws(() => simulate([1, 0]), /include must be two finite numbers/);
});
