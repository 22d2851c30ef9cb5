// The errors that `simulate` works out from the exact distribution, against what seeded runs really do.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { chance, count, mean, proportion, quantile, sd } from "../support/subjects.js";

const lab = await load();
const belief = (...components) => ({ components });
const dining = beta(15.06, 10.56);
const moments = [{ kind: "mean" }, { kind: "sd" }];
const interval = (kind) =>
  ["lower", "upper", "width", "content"].map((of) => ({ kind: of, interval: { level: 0.9, kind } }));
const set = ["set-lower", "set-upper", "set-probability"].map((kind) => ({ kind, level: 0.9 }));
const usual = [...moments, quantile(0.5), ...interval("equal-tailed")];

const cases = {
  "the dining posterior": [proportion(dining), [...usual, ...interval("highest"), chance({ atLeast: 0.75 })]],
  "a rare event": [proportion(dining), [chance({ above: 0.87 }), chance({ below: 0.87 }), quantile(0.999)]],
  "a predicted count": [count(dining, 20), [...usual, ...set, chance({ atLeast: 6, atMost: 15 })]],
  "a count with hundreds of likely values": [count(beta(7, 30), 1000), [...usual, ...set]],
  "a narrow interval": [proportion(dining), [...moments, { kind: "width", interval: { level: 0.001 } }]],
  "a count that is nearly always 0": [count(beta(1, 30), 3), [...usual, ...set]],
  "a rare point": [proportion(belief({ weight: 98, p: 0.2 }, { weight: 2, p: 0.7 })), usual],
  "a spike and slab": [
    proportion(belief({ weight: 4, p: 0.5 }, { weight: 6, a: 10, b: 6 })),
    [...usual, ...interval("highest")],
  ],
  "two humps": [
    proportion(belief({ weight: 1, a: 20, b: 180 }, { weight: 1, a: 180, b: 20 })),
    [...usual, ...interval("highest")],
  ],
  "tiny shapes": [proportion(beta(0.001, 0.001)), [...moments, quantile(0.5), chance({ above: 0.5 })]],
  "tiny shapes in log-odds": [proportion(beta(0.001, 0.001), "log-odds"), usual],
  odds: [proportion(dining, "odds"), usual],
  "odds with no variance": [proportion(beta(2, 1.5), "odds"), [moments[0], ...usual.slice(2)]],
  "a difference": [{ kind: "contrast", first: beta(3, 9), second: dining, scale: "difference" }, usual.slice(0, 6)],
};

// A true 95% falls 4.5 sds short once in 300,000 checks.
const leastShare = (coverage, runs) => coverage - 4.5 * Math.sqrt((coverage * (1 - coverage)) / runs);
const shareWithin = (estimates, [lower, upper]) => mean(estimates.map((x) => Number(x >= lower && x <= upper)));

function checkError({ standardError, approximate, reason }, estimates, quantity, draws, label) {
  assert.ok(standardError >= 0 || /too heavy/.test(reason), `${label} has no standard error`);
  const [centre, spread] = [mean(estimates), sd(estimates)];
  const kurtosis = mean(estimates.map((x) => ((x - centre) / spread) ** 4));
  // The runs' own sd says little where it rests on a few of them.
  if (standardError === undefined || !(kurtosis < estimates.length / 100)) return 0;
  // A pilot simulation goes on until its own sd is good to 5%.
  const noise = Math.sqrt((kurtosis - 1) / (4 * estimates.length));
  const piloted = approximate && quantity.kind !== "mean" && (quantity.kind !== "sd" || draws <= 100);
  const allowed = 4.5 * Math.hypot(noise, piloted ? Math.min(0.05, 2.5 * noise) : 0) + 0.02;
  assert.ok(Math.abs(Math.log(standardError / spread)) < allowed, `${label}: ${standardError} against ${spread}`);
  return 1;
}

for (const [name, [subject, quantities]] of Object.entries(cases)) {
  describe(name, () => {
    for (const [draws, runs] of [
      [1, 6000],
      [10, 6000],
      [100, 4000],
      [10_000, 1000],
    ]) {
      test(`${runs} runs of ${draws}`, () => {
        const { results } = lab.simulate(subject, { quantities, draws, seed: 1 });
        const columns = lab.repeat(subject, { quantities, draws, runs, seed: 2 });
        let errorsChecked = 0;
        for (const [index, result] of results.entries()) {
          const label = JSON.stringify(quantities[index]);
          if (draws === 1 && quantities[index].kind === "sd") continue;
          const share = shareWithin(columns[index], result.ordinary);
          assert.ok(share >= leastShare(0.95, runs), `${label} is ordinary in ${share} of runs`);
          errorsChecked += checkError(result, columns[index], quantities[index], draws, label);
        }
        assert.ok(draws < 10_000 || errorsChecked > 0);
      });
    }
  });
}

test("the ordinary range of a long run is no wider than it must be", () => {
  const quantities = cases["the dining posterior"][1];
  for (const { ordinary, standardError } of lab.simulate(proportion(dining), { quantities, draws: 10_000, seed: 1 })
    .results) {
    assert.ok((ordinary[1] - ordinary[0]) / standardError < 2 * 2.35);
  }
});

test("the range for marking holds 99.99% of runs", () => {
  for (const name of [
    "the dining posterior",
    "a predicted count",
    "a count with hundreds of likely values",
    "a rare point",
    "two humps",
    "odds",
    "odds with no variance",
  ]) {
    const [subject, quantities] = cases[name];
    const [draws, runs, coverage] = [100, 40_000, 0.9999];
    const { results } = lab.simulate(subject, { quantities, draws, seed: 1, coverage });
    lab.repeat(subject, { quantities, draws, runs, seed: 3 }).forEach((estimates, index) => {
      const share = shareWithin(estimates, results[index].ordinary);
      assert.ok(share >= leastShare(coverage, runs), `${name}: ${JSON.stringify(quantities[index])} in ${share}`);
    });
  }
});
