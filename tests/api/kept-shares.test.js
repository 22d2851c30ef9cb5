// A share of the kept draws is judged over all runs of its size, whatever the number that one run keeps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, point } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";
import { reportOf } from "../support/report.js";
import { sd } from "../support/subjects.js";

const lab = await load();
const data = { successes: 3, trials: 5 };
const models = [0.1, 0.4, 0.6].map(point);

for (const draws of [1, 8, 100, 3000]) {
  test(`the error and range of runs of ${draws} are those of 6,000 such runs`, () => {
    const runs = Array.from({ length: 6000 }, (_, seed) => lab.keepMatches(models, [1, 1, 1], data, { draws, seed }));
    const keeping = runs.filter(({ shares }) => shares);
    for (const index of [1, 2]) {
      const shares = keeping.map((run) => run.kept[index] / run.totalKept).sort((one, other) => one - other);
      const { standardError, ordinary } = keeping[0].shares[index];
      assertClose(standardError, sd(shares), { relative: 0.04 });
      const within = shares.filter((share) => share >= ordinary[0] && share <= ordinary[1]).length / shares.length;
      assert.ok(within > 0.94 && (draws < 100 || within < 0.965), `${within} of runs are ordinary`);
    }
  });
}

test("the range for marking is that of the exact distribution, or a little wider", () => {
  // From SciPy's Binomial probabilities of every number kept and every number of hits.
  for (const [draws, match, posterior, standardError, lower, upper] of [
    [100, 0.04, 0.38, 0.277713465, 0, 1],
    [3000, 0.19, 0.4, 0.020534188, 0.320922, 0.480737],
    [200_000, 0.05, 0.01, 0.000995034707, 0.00636755, 0.01409577],
  ]) {
    const found = lab.keptShare({ match, posterior, draws, coverage: 0.9999 });
    assertClose(found.standardError, standardError, { relative: 1e-7 });
    assert.ok(found.ordinary[0] <= lower && found.ordinary[1] >= upper);
    assertClose(found.ordinary, [lower, upper], { absolute: standardError / 20 });
  }
});

test("a row's error is the same for every seed, and the row says how to get it", () => {
  const rows = ["1", "2", "1021"].map((seed) =>
    reportOf({ view: "table", prior: "grid(11)", data: "12/20", draws: "100", seed }).rows.find(
      ({ id }) => id === "posterior-at-0.6",
    ),
  );
  assert.ok(new Set(rows.map(({ draws }) => draws)).size > 1);
  for (const row of rows) assertClose(row, lab.keptShare(rows[0].kept));
});

test("errorsFor picks the shares that get an error", () => {
  const run = (more) => lab.keepMatches(models, [1, 1, 1], data, { draws: 100, seed: 1, ...more }).shares;
  const picked = run({ errorsFor: [2] });
  assert.deepEqual([picked[1].ordinary, picked[2]], [undefined, run()[2]]);
  assert.throws(() => run({ errorsFor: [3] }), { field: "errorsFor" });
});

test("keptShare refuses bad input by name", () => {
  const good = { match: 0.1, posterior: 0.5, draws: 100 };
  for (const [field, value] of Object.entries({ match: 0, posterior: 2, draws: 0.5, coverage: 95 }))
    assert.throws(() => lab.keptShare({ ...good, [field]: value }), { field });
});
