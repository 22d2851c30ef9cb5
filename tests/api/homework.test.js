import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "../../dist/api.mjs";
import { expand } from "../../web/model/scenario/expand.ts";
import { readFragment } from "../../web/model/scenario/link.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { viewNames } from "../../web/model/scenario/views.ts";
import { linkRows } from "../../web/ui/classroom/key.ts";
import { readRoster } from "../../web/ui/classroom/roster.ts";
import { answersTo } from "../../web/worker/homework/answers.ts";
import { makeSet } from "../../web/worker/homework/students.ts";
import { buildReport } from "../../web/worker/views/build.ts";
import { complaint, markInEnglish as mark } from "../support/english.js";
import { mean } from "../support/subjects.js";
import { finished } from "../support/whole-report.js";

const lab = await load();
const scenarioOf = (fragment) => readScenario(readFragment(fragment)).scenario;
const answersOf = (fragment) => finished(answersTo(lab, scenarioOf(fragment)));
const passes = (typed, answer, digits = 4) => mark(typed, answer, digits).isRight;

describe("students' data", () => {
  const scenario = scenarioOf("view=posterior&data=1/2&draws=10&ask=posterior-mean");
  const setOf = (size, more) =>
    finished(makeSet(lab, { scenario, size, varied: ["data"], p: [0.2, 0.4], n: [20, 50], ...more }));

  test("is each student's own, whatever the size of the class, and changes with the seed", () => {
    const students = setOf(60);
    assert.equal(new Set(students.map(({ own }) => JSON.stringify(own))).size, 60);
    assert.deepEqual(setOf(5), students.slice(0, 5));
    assert.deepEqual(
      students.slice(0, 2).map(({ seed }) => seed),
      [1001, 1002],
    );
    assert.notDeepEqual(
      setOf(5, { scenario: { ...scenario, seed: 2 } }).map(({ own }) => own),
      setOf(5).map(({ own }) => own),
    );
    for (const { own, answers } of students) {
      const [{ successes, trials }] = own.data;
      assert.ok(Math.abs(answers[0].value - (successes + 1) / (trials + 2)) < 1e-12);
    }
  });

  test("fills both ranges", () => {
    const batches = setOf(200, { n: [100_000, 100_002] }).map(({ own }) => own.data[0]);
    const shares = batches.map(({ successes, trials }) => successes / trials);
    assert.deepEqual([...new Set(batches.map(({ trials }) => trials))].sort(), [100_000, 100_001, 100_002]);
    assert.ok(Math.abs(Math.min(...shares) - 0.2) < 0.01 && Math.abs(Math.max(...shares) - 0.4) < 0.01);
    assert.ok(Math.abs(mean(shares) - 0.3) < 0.016, "four standard errors");
  });

  test("is shared only by leave, and then as little as it can be", () => {
    // With n = 5 there are six data sets.
    const few = { n: [5, 5], p: [0.3, 0.7] };
    assert.deepEqual(setOf(10, few), { served: 6 });
    assert.equal(new Set(setOf(10, { ...few, canShare: true }).map(({ own }) => own.data[0].successes)).size, 6);
  });

  test("differs in its totals, where it comes in batches", () => {
    const students = setOf(9, {
      scenario: scenarioOf("view=update&data=1/2,1/2&draws=10&ask=posterior-mean"),
      n: [5, 5],
    });
    assert.equal(new Set(students.map(({ answers }) => answers[0].value)).size, 9);
  });

  test("has every row that is asked for, or else the set is refused", () => {
    // The table lists the 21 likeliest of these values.
    const asking = (item) => ({ scenario: scenarioOf(`view=table&prior=grid(101)&data=6/20&draws=10&ask=${item}`) });
    for (const { answers } of setOf(35, asking("posterior-at-0.4"))) assert.ok(answers[0].value > 0);
    assert.deepEqual(setOf(35, asking("posterior-mean,posterior-at-0.95")), {
      served: 0,
      item: "posterior-at-0.95",
      isMissing: true,
    });
  });

  test("never lets the prior's mean pass for a simulated posterior mean", () => {
    const scenario = scenarioOf("view=posterior&prior=beta(3,7)&data=1/2&ask=sim:posterior-mean");
    for (const { own, answers } of setOf(60, { scenario })) {
      const [{ successes, trials }] = own.data;
      assert.equal(passes("0.3", answers[0]), 10 * successes === 3 * trials, "unless the two means are the same");
    }
  });

  test("refuses a range that is out of bounds", () => {
    assert.throws(() => setOf(1, { p: [0.5, 1.5] }), /p must .*, not 1\.5/);
    assert.throws(() => setOf(1, { n: [1, 2.5] }), /n must .*, not 2\.5/);
  });
});

for (const view of viewNames) {
  test(`every row of the view ${view} can be asked, and a student's link gives the key's answers`, () => {
    const rawScenario = expand({ view });
    const scenario = { ...readScenario(rawScenario).scenario, show: [] };
    const ids = finished(buildReport(lab, scenario)).rows.map(({ id }) => id);
    const ask = ids.join();
    const varied = { prior: [], groups: ["data", "data2"], categories: ["counts"] }[view] ?? ["data"];
    const common = { ...rawScenario, preset: "", ask };
    const students = finished(
      makeSet(lab, { scenario: readScenario(common).scenario, size: 1, varied, p: [0.3, 0.7], n: [20, 50] }),
    );
    const [, [, , link]] = linkRows({ common, students, names: [] });
    const answers = finished(answersTo(lab, readScenario(expand(readFragment(link))).scenario));
    assert.deepEqual(answers, students[0].answers);
    for (const [index, answer] of answers.entries()) {
      const item = ids[index];
      assert.ok(passes(answer?.value?.toFixed(4) ?? "none", answer), item);
      assert.ok(!passes(String(answer.value * 1.01 + 0.1), answer), item);
    }
  });
}

test("a roster is a size, lines or one list", () => {
  assert.deepEqual(readRoster(" 2 "), ["", ""]);
  assert.deepEqual(readRoster("Hu,\tAnn \r\n\r\n7\n"), ["Hu, Ann", "7"]);
  assert.deepEqual(readRoster("Ann, Bo; Cy"), ["Ann", "Bo", "Cy"]);
  for (const text of ["", "0", "2.5", "-3", "1000"]) assert.throws(() => readRoster(text), complaint(/1 to 999/));
});

describe("marking", () => {
  const dining = "view=posterior&prior=beta(3.06,2.56)&data=12/20&at-least=0.75";

  test("takes an exact answer to the digits asked for, however it is typed", () => {
    // 15.06 / 25.62 = 0.587822
    const [answer] = answersOf(`${dining}&ask=posterior-mean`);
    for (const typed of ["0.5878", ".587822", "0,5878", "58.78%", "5.878 × 10⁻¹", "5.878e-1"])
      assert.ok(passes(typed, answer), typed);
    for (const typed of ["0.5879", "0.588", "-0.5878", "none"]) assert.equal(passes(typed, answer), false, typed);
    assert.ok(passes("0.59", answer, 2));
    assert.match(mark("0.588", answer, 4).message, /Close/);
    assert.match(mark("abc", answer, 4).message, /“abc” is not a number/);
    assert.equal(passes("", answer), false);
  });

  test("takes negative answers, and “none” for what does not exist", () => {
    const [lower] = answersOf("view=posterior&prior=beta(12,20)&scale=log-odds&ask=posterior-lower");
    assert.ok(passes("-1.1484", lower) && passes("−1.1484", lower) && !passes("1.1484", lower));
    const [missing, unknown] = answersOf("view=posterior&data=5/5&scale=odds&ask=posterior-mean,nonsense");
    assert.ok(passes("None", missing) && !passes("0", missing));
    assert.match(mark("1", unknown, 4).message, /cannot be marked/);
  });

  test("takes any simulation within the range of 99.99% of runs", () => {
    // R: qbinom(c(0.00005, 0.99995), 1000, 1 - pbeta(0.75, 15.06, 10.56)) is 18 and 66.
    const [answer] = answersOf(`${dining}&ask=sim:posterior-probability`);
    assert.deepEqual(
      ["0.017", "0.018", "0.066", "0.067"].map((typed) => passes(typed, answer)),
      [false, true, true, false],
    );
  });

  test("judges kept matches over all runs, whatever the link's seed", () => {
    const link = "view=table&prior=grid(11)&data=12/20&ask=sim:posterior-at-0.6";
    for (const draws of [20, 100, 10_000]) {
      const ranges = [1021, 1, 2, 3].map((seed) => answersOf(`${link}&draws=${draws}&seed=${seed}`)[0].range);
      assert.equal(new Set(ranges.map(String)).size, 1, `${draws} draws`);
    }
  });

  test("marks nothing as right where the range cannot tell right from wrong", () => {
    const cases = [
      ["view=table&prior=grid(11)&data=12/20&draws=100&seed=1021&ask=sim:posterior-at-0.6", "0.3773", "guess"],
      [`${dining}&draws=10&ask=sim:posterior-mean`, "0.5878", "guess"],
      [`${dining}&draws=30&ask=sim:posterior-sd`, "0.0954", "guess"],
      [`${dining}&ask=sim:posterior-content`, "0.9", "guess"],
      ["view=predict&data=12/20&ask=sim:predictive-set-probability", "0.92", "guess"],
      // The prior's mean is 0.5445 and the posterior's 0.5488.
      ["view=posterior&prior=beta(3.06,2.56)&data=11/20&ask=sim:posterior-mean", "0.5445", "mistake"],
      // The mean of p is 0.0385 and that of the odds 0.04.
      ["view=posterior&data=1/50&scale=odds&ask=sim:posterior-mean", "0.0385", "mistake"],
    ];
    for (const [link, typed, admits] of cases) {
      const [answer] = answersOf(link);
      assert.equal(answer.admits, admits, link);
      assert.match(mark(typed, answer, 4).message, /not marked/, link);
      assert.equal(passes("-1", answer), false, link);
    }
  });

  test("does not take the mean of p for the mean odds", () => {
    const [answer] = answersOf("view=posterior&data=8/10&scale=odds&ask=sim:posterior-mean");
    assert.deepEqual([passes("0.75", answer), passes("4.5", answer)], [false, true]);
  });

  test("takes beta.select's shapes, and what follows from them", () => {
    const prior = "prior=quantiles(0.2:0.3,0.9:0.4)";
    const [a, b] = answersOf(`view=prior&${prior}&ask=prior-a,prior-b`);
    assert.ok(passes("34.95", a, 2) && passes("67.98", b, 2) && passes("34.92", a, 2) && passes("67.90", b, 2));
    assert.ok(!passes("35.1", a, 2) && !passes("68.1", b, 2));
    const [posteriorMean] = answersOf(`view=posterior&${prior}&data=692/1048&ask=posterior-mean`);
    assert.ok(passes(((34.95 + 692) / (34.95 + 67.98 + 1048)).toFixed(6), posteriorMean, 6));
  });
});

test("the shapes of method beta.select are those of LearnBayes 2.15.1", () => {
  const cases = [
    [0.2, 0.3, 0.9, 0.4, 34.95, 67.98],
    [0.5, 0.55, 0.9, 0.8, 3.06, 2.56],
    [0.2, 0.97, 0.1, 0.85, 1.49, 0.08],
    [0.95, 0.41, 0.05, 0.18, 11.89, 29.21],
    [0.05, 0.61, 0.95, 0.65, 995.45, 584.47],
  ];
  const fit = (p1, x1, p2, x2) =>
    lab.fitQuantiles(
      [
        { probability: p1, value: x1 },
        { probability: p2, value: x2 },
      ],
      { method: "beta.select" },
    );
  for (const numbers of cases) {
    assert.deepEqual(fit(...numbers).components, [{ weight: 1, a: numbers[4], b: numbers[5] }]);
  }
  assert.throws(() => fit(0.9, 0.78, 0.1, 0.77), /beta.select does not try/);
});
