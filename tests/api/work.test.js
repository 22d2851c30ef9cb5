import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { beta, discrete, load, mixture, point } from "../../dist/api.mjs";
import { derivationOf } from "../../web/work/derivation.ts";
import { stepsOf } from "../../web/work/formula.ts";
import { recipeOf } from "../../web/model/report/recipe.ts";
import { readTex } from "../../web/work/tex.ts";
import { assertClose } from "../support/close.js";
import { betaArea, evaluate } from "../support/evaluate-formula.js";
import { chance, count, proportion, quantile } from "../support/subjects.js";

const lab = await load();
const curve = beta(15.06, 10.56);
const points = discrete([0.2, 0.5, 0.7], [0.25, 0.5, 0.25]);
const mixed = lab.normalise(mixture([point(0.5), beta(6, 9), beta(12, 5)], [1, 2, 1]));
const tolerance = { relative: 2e-4, absolute: 2e-5 };
const moments = [{ kind: "mean" }, { kind: "sd" }];
const intervals = ["equal-tailed", "lower-tail", "upper-tail", "highest"].flatMap((kind) =>
  ["lower", "upper", "width", "content"].map((part) => ({ kind: part, interval: { level: 0.9, kind } })),
);
const isWellFormed = (tex) => !/merror|undefined|NaN/.test(JSON.stringify(readTex(tex)) + tex);

/** Checks that each formula, worked out with its numbers, gives the row's value. Counts those that are not words. */
function checkFormulas(subject, quantities, names) {
  const { results } = lab.simulate(subject, { quantities });
  const rows = results.map((result, index) => ({
    ...result,
    draws: 10,
    source: { subject, quantity: quantities[index] },
  }));
  return rows.filter((row) => {
    const steps = stepsOf(row, rows);
    assert.ok(steps.length > 0 && steps.every(isWellFormed), steps.join(" | "));
    assert.match(recipeOf(row), /^Draw (?!.*undefined).+ 10 times, and take .+\.$/);
    const formula = steps.at(-1);
    const [, side, relation, share] = /x \\text\{ (?:at which|with) \}(.*) (=|\\ge) (.*)$/.exec(formula) ?? [];
    if (side) {
      const miss = (x) => evaluate(side, { ...names, x }) - evaluate(share);
      if (relation === "=") assertClose(miss(row.exact), 0, { absolute: 1e-4 }, formula);
      else assert.ok(miss(row.exact) > -1e-4 && miss(row.exact - (subject.trials ? 1 : 0.01)) < 0, formula);
      return true;
    }
    if (/\\text|E\(|f\(x\)|w_y|alpha/.test(formula)) return false;
    assertClose(evaluate(formula, names), row.exact, tolerance, formula);
    return true;
  }).length;
}

describe("the formulas, worked out by plain arithmetic, give the exact values", () => {
  for (const [name, belief] of Object.entries({ curve, points, mixed })) {
    for (const scale of ["p", "odds", "log-odds"]) {
      test(`${name} on the scale ${scale}`, () => {
        const [half, high] = [0.5, 0.7].map((p) => lab.rescale(p, scale));
        const events = [{ atLeast: half }, { above: half }, { below: high }, { above: half, atMost: high }];
        const quantities = [...moments, ...events.map(chance), quantile(0.3), ...intervals];
        assert.ok(checkFormulas(proportion(belief, scale), quantities) >= 17);
      });
    }
    test(`a future count from ${name}`, () => {
      const events = [{ atLeast: 10 }, { above: 3, below: 9 }, { atMost: 50 }];
      const sets = ["set-lower", "set-upper", "set-probability"].map((kind) => ({ kind, level: 0.9 }));
      assert.equal(
        checkFormulas(count(belief, 20), [...moments, ...events.map(chance), quantile(0.3), ...sets], { last: 20 }),
        6,
      );
    });
    for (const scale of ["difference", "ratio", "odds-ratio"]) {
      test(`the ${scale} against ${name}`, () => {
        const quantities = [...moments, chance({ above: scale === "difference" ? -0.1 : 1 }), quantile(0.3)];
        const second = (x) => betaArea(x, 8, 6);
        assert.ok(
          checkFormulas({ kind: "contrast", first: belief, second: beta(8, 6), scale }, quantities, { second }) >= 3,
        );
      });
    }
  }

  test("two sets of points, where a tie matters", () => {
    const subject = { kind: "contrast", first: points, second: points, scale: "difference" };
    const second = (x, relation) => lab.probability(points, relation === "<" ? { below: x } : { atMost: x });
    const events = [{ above: 0 }, { atLeast: 0 }, { below: 0 }, { atMost: 0 }];
    assert.equal(checkFormulas(subject, events.map(chance), { second }), 4);
  });

  test("categories and choices", () => {
    const alpha = [9, 5, 7];
    const first = chance({ atLeast: 0, atMost: 0 });
    assert.equal(checkFormulas({ kind: "share", alpha, category: 1 }, [...moments, quantile(0.3)]), 3);
    assert.equal(checkFormulas({ kind: "leader", alpha }, [first, ...moments]), 1);
    assert.equal(checkFormulas({ kind: "choice", weights: alpha }, [first, ...moments]), 1);
    for (const scale of ["difference", "ratio", "odds-ratio"]) {
      const second = (x, _, p1) => betaArea(x / (1 - p1), 5, 7);
      const subject = { kind: "category-contrast", alpha, first: 0, second: 1, scale };
      assert.ok(checkFormulas(subject, [...moments, quantile(0.3)], { second }) >= 1);
    }
  });
});

test("a grid's sum leaves out its middle, and a tiny shape keeps its power of ten together", () => {
  const meanOf = (belief) => stepsOf({ source: { subject: proportion(belief), quantity: moments[0] } }, []).at(-1);
  assert.match(meanOf(lab.grid(10_001)), /^.{20,250}$/);
  assert.match(meanOf(lab.grid(10_001)), /\\cdots/);
  assertClose(evaluate(meanOf(discrete([1e-8, 3e-8]))), 2e-8);
});

test("each line of a derivation is proportional to the posterior", () => {
  const [prior, data] = [beta(3.06, 2.56), { successes: 12, trials: 20 }];
  const formulas = derivationOf({ prior, data, posterior: lab.update(prior, data) }).flatMap(([, lines]) => lines);
  assert.equal(formulas.length, 5);
  for (const formula of formulas.slice(1)) {
    const at = (p) => evaluate(formula.replace(/^(=|\\propto)/, ""), { p });
    assertClose(at(0.7) / at(0.4), (0.7 / 0.4) ** 14.06 * (0.3 / 0.6) ** 9.56);
  }
  const parts = derivationOf({ prior: mixed, data, posterior: lab.update(mixed, data) }).flatMap(([, lines]) => lines);
  assert.ok(parts.every(isWellFormed));
  const products = parts.slice(1).map((line) => evaluate(line.split("\\to")[0]));
  const shares = parts.slice(1).map((line) => evaluate(/\\to(.*?)\\text/.exec(line)[1]));
  assertClose(
    shares,
    products.map((product) => product / products.reduce((a, b) => a + b)),
    tolerance,
  );
});

test("a user's words stay text, and an unknown command is an error", () => {
  const words = "a}\\frac{1}{2} <b>_^\\";
  assert.deepEqual(readTex(String.raw`\text{a\}\\frac\{1\}\{2\} <b>_^\\}`), [["mtext", words]]);
  for (const tex of ["\\nonsense", "\\frac{1}", "{1"]) assert.ok(!isWellFormed(tex), tex);
});
