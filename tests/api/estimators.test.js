// Sets and highest-density regions as a reader would find them among the draws, and the errors of pilot simulations.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { beta, discrete, load, mixture } from "../../dist/api.mjs";
import { recipeOf } from "../../web/model/report/recipe.ts";
import { readFragment } from "../../web/model/scenario/link.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { buildReport } from "../../web/worker/views/build.ts";
import { assertClose } from "../support/close.js";
import { inEnglish } from "../support/english.js";
import { reportOf } from "../support/report.js";
import { count, mean, proportion, sd } from "../support/subjects.js";
import { finished } from "../support/whole-report.js";

const lab = await load();
const dining = beta(15.06, 10.56);
const highest = { level: 0.9, kind: "highest" };
const ends = ["lower", "upper"].map((kind) => ({ kind, interval: highest }));
const setOf = (level) => ["set-lower", "set-upper", "set-probability"].map((kind) => ({ kind, level }));
const simulated = (subject, quantities, run) =>
  lab.simulate(subject, { quantities, ...run }).results.map((result) => result.simulated);
const errorOf = (subject, quantity, draws, coverage) =>
  lab.simulate(subject, { quantities: [quantity], draws, seed: 1, coverage }).results[0];
const repeated = (subject, quantity, draws, runs) =>
  lab.repeat(subject, { quantities: [quantity], draws, runs, seed: 2 })[0];
const rowOf = (link, id) => reportOf(readFragment(link)).rows.find((row) => row.id === id);
const shareWithin = (values, [lower, upper]) => mean(Array.from(values, (x) => Number(x >= lower && x <= upper)));

describe("a highest-density region", () => {
  test("in one piece is the shortest interval of the draws, even where the exact one reaches 0", () => {
    for (const subject of [proportion(dining), proportion(beta(1, 21)), proportion(beta(20, 2), "odds")]) {
      const run = { draws: 1000, seed: 5 };
      const sorted = lab.sample(subject, run).sort();
      const widths = sorted.slice(900).map((upper, index) => upper - sorted[index]);
      const best = widths.indexOf(Math.min(...widths));
      assert.deepEqual(simulated(subject, ends, run), [sorted[best], sorted[best + 900]]);
    }
  });

  test("has the error of that interval", () => {
    // The sd of coda's upper end over 20,000 runs of 10,000 draws in R.
    assertClose(errorOf(proportion(dining), ends[1], 10_000).standardError, 0.00445, { relative: 0.06 });
  });

  test("in two pieces holds the draws of highest density, and its row says so", () => {
    const humps = mixture([beta(30, 10), beta(10, 30)], [1, 2]);
    const run = { draws: 1000, seed: 5 };
    const byDensity = (one, other) => lab.density(humps, other) - lab.density(humps, one);
    const kept = lab.sample(proportion(humps), run).sort(byDensity).slice(0, 900).sort();
    const pieces = [kept.filter((p) => p < 0.5), kept.filter((p) => p > 0.5)];
    const quantities = [0, 1].flatMap((piece) => ends.map((end) => ({ ...end, piece })));
    assert.deepEqual(
      simulated(proportion(humps), quantities, run),
      pieces.flatMap((piece) => [piece[0], piece.at(-1)]),
    );
    const row = rowOf("view=posterior&prior=jeffreys&data=0/0&interval=highest", "posterior-upper-2");
    assert.match(inEnglish(recipeOf(row)), /90% of the draws where the density is highest/);
  });
});

test("a region of 10,001 points and a curve is simulated, with its errors", () => {
  const subject = proportion(mixture([lab.grid(10_001), dining], [1, 9]));
  const { simulated, exact, standardError } = errorOf(subject, { kind: "width", interval: highest }, 1000);
  assert.ok(Math.abs(simulated - exact) < 4 * standardError && standardError < exact / 10);
});

describe("a set", () => {
  test("of a future sample above 100 is the shortest run of counts", () => {
    for (const [trials, draws] of [
      [101, 50],
      [1000, 1000],
      [10_000, 1000],
    ]) {
      const [subject, run] = [count(beta(13, 9), trials), { draws, seed: 1 }];
      const sorted = Array.from(lab.sample(subject, run).sort());
      const runs = sorted.slice(0.9 * draws - 1).map((upper, index) => {
        const lower = sorted[index];
        return [lower, upper, sorted.filter((draw) => draw >= lower && draw <= upper).length / draws];
      });
      runs.sort((one, other) => one[1] - one[0] - (other[1] - other[0]) || other[2] - one[2]);
      assert.deepEqual(simulated(subject, setOf(0.9), run), runs[0]);
      const [content] = simulated(subject, [{ kind: "content", interval: highest }], run);
      assert.ok(content > 0.75, `it holds ${content}`);
    }
  });

  test("settles on the exact set in a long run, by every method", () => {
    const humps = mixture([beta(30, 10), beta(10, 30)]);
    for (const [subject, method] of [
      [count(dining, 100), "commonest"],
      [count(dining, 101), "shortest-run"],
      [count(humps, 300), "densest"],
    ]) {
      const { results } = lab.simulate(subject, { quantities: setOf(0.9), draws: 1e6, seed: 1, deferPilots: true });
      for (const [index, result] of results.entries()) {
        assert.equal(result.method, method);
        assertClose(result.simulated, result.exact, { absolute: index < 2 ? 1 : 0.01 });
      }
    }
  });

  test("has the error that 6,000 runs show, in 60 classroom scenarios", () => {
    let compared = 0;
    for (let index = 0; index < 60; index++) {
      const trials = [5, 10, 20, 30, 50][index % 5];
      const [size, draws] = [[10, 20, 100][index % 3], index % 4 ? 100 : 1000];
      const successes = (7 * index) % (size + 1);
      const subject = count(beta(3.06 + successes, 2.56 + size - successes), trials);
      const quantities = setOf([0.8, 0.9, 0.95][Math.floor(index / 20)]);
      const { results } = lab.simulate(subject, { quantities, draws, seed: 1 });
      lab.repeat(subject, { quantities, draws, runs: 6000, seed: 2 }).forEach((estimates, place) => {
        const { standardError, ordinary } = results[place];
        const label = `scenario ${index}, ${quantities[place].kind}: ${standardError} against ${sd(estimates)}`;
        const usual = estimates.toSorted()[3000];
        const unusual = estimates.filter((estimate) => estimate !== usual).length;
        assert.ok(shareWithin(estimates, ordinary) > 0.94, label);
        assert.ok(unusual < 3 || standardError > 0, label);
        // So many unusual runs fix the sd of the runs to about 5%.
        if (unusual < 100) return;
        assert.ok(Math.abs(standardError / sd(estimates) - 1) < 0.2, label);
        compared++;
      });
    }
    assert.ok(compared > 100);
  });

  test("whose end seldom moves still has an error", () => {
    const link = "view=predict&prior=beta(3.06,2.56)&data=15/100&future=30&level=0.95";
    for (const id of ["predictive-set-lower", "predictive-set-upper"]) {
      const { source, standardError } = rowOf(link, id);
      assertClose(standardError, sd(repeated(source.subject, source.quantity, 1000, 8000)), { relative: 0.15 });
    }
  });

  test("of ten draws has a share whose range holds 95% of runs", () => {
    const { source, ordinary } = rowOf("view=predict&prior=jeffreys&data=0/20&draws=10", "predictive-set-probability");
    assert.ok(shareWithin(repeated(source.subject, source.quantity, 10, 8000), ordinary) >= 0.95);
  });
});

describe("a pilot simulation", () => {
  test("gives the mean odds a range that is of use, though it has no variance", () => {
    const subject = proportion(beta(20, 2), "odds");
    const means = repeated(subject, { kind: "mean" }, 1000, 20_000).sort();
    const { ordinary } = errorOf(subject, { kind: "mean" }, 1000);
    assert.ok(shareWithin(means, ordinary) > 0.945);
    assertClose(ordinary, [means[500], means[19_500]], { relative: 0.04 });
    // The mean of p, 0.91, must not pass for it in marking.
    const strict = errorOf(subject, { kind: "mean" }, 1000, 0.9999).ordinary;
    assert.ok(strict[0] > 15 && strict[0] <= means[3] && strict[1] >= means.at(-4), `${strict}`);
  });

  test("gives the standard errors of short runs", () => {
    const content = { kind: "content", interval: { level: 0.9 } };
    for (const [subject, quantity, draws] of [
      [proportion(discrete([0.2, 0.7])), { kind: "sd" }, 5],
      [proportion(beta(2, 5), "odds"), { kind: "sd" }, 30],
      [proportion(discrete([0.2, 0.7], [9999, 1])), { kind: "sd" }, 30],
      [proportion(beta(0.5, 0.5)), content, 3],
      [proportion(dining), content, 10],
    ]) {
      const seen = sd(repeated(subject, quantity, draws, 100_000));
      assertClose(errorOf(subject, quantity, draws).standardError, seen, { relative: 0.1 });
    }
  });

  test("lets a one-sided interval of points be wider than they lie apart", () => {
    const width = { kind: "width", interval: { level: 0.95, kind: "upper-tail" } };
    assertClose(errorOf(proportion(discrete([0.55])), width, 1000, 0.99999).ordinary, [0.45, 0.45]);
  });

  test("that is put off gives the same results in the end", () => {
    const quantities = [...setOf(0.9), { kind: "mean" }];
    const [subject, draws] = [count(dining, 30), 10_000];
    const { results } = lab.simulate(subject, { quantities, draws, seed: 1, deferPilots: true });
    assert.deepEqual(
      results.map(({ pending }) => pending),
      [true, true, true, undefined],
    );
    assert.deepEqual(
      finished(lab.finishPilots(subject, { quantities, draws, results })),
      lab.simulate(subject, { quantities, draws, seed: 1 }).results,
    );
    assert.throws(() => finished(lab.finishPilots(subject, { quantities, draws, results: [] })), { code: "invalid" });
  });

  test("comes after the picture, and the report has whole rows", () => {
    const work = buildReport(lab, readScenario({ view: "predict", data: "12/20", future: "1000" }).scenario);
    const first = structuredClone(work.next().value.partial);
    assert.ok(first.panels[0].blocks[0].marks.length > 0 && first.rows.some((row) => row.pending));
    for (const [index, row] of finished(work).rows.entries()) {
      assert.ok(!("pending" in row) && row.ordinary && row.standardError > 0 && "isOrdinary" in row, row.id);
      assert.equal(row.simulated, first.rows[index].simulated);
    }
  });

  test("is not run again for a new seed, whose estimates are judged afresh", () => {
    const rawScenario = { view: "predict", data: "11/20", future: "500" };
    finished(buildReport(lab, readScenario(rawScenario).scenario));
    const { done, value } = buildReport(lab, readScenario({ ...rawScenario, seed: "2" }).scenario).next();
    assert.ok(done);
    for (const { source, ...row } of value.rows)
      assertClose(
        row,
        lab.simulate(source.subject, { quantities: [source.quantity], draws: 1000, seed: 2 }).results[0],
      );
  });
});
