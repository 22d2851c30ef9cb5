import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "../../dist/api.mjs";
import { formatValue } from "../../messages/numbers.ts";
import { priorNames } from "../../web/model/scenario/groups.ts";
import { readFragment, wholeFragment } from "../../web/model/scenario/link.ts";
import { names, readScenario } from "../../web/model/scenario/schema.ts";
import { viewNames } from "../../web/model/scenario/views.ts";
import { assertClose } from "../support/close.js";
import { problemsInEnglish } from "../support/english.js";
import { awkwardWords, inputsOf, randomScenario, seeds } from "../support/random-scenarios.js";
import { debris, faultsIn } from "../support/report-faults.js";
import { outcomeOf } from "../support/whole-report.js";

const lab = await load();

/** Checks that each scenario ends in a sound report or a clear refusal, and counts the reports. */
function countSound(rawScenarios) {
  return rawScenarios.filter((rawScenario) => {
    const { report, problems } = outcomeOf(lab, rawScenario);
    const unclear = problems.map(({ message }) => message).filter((text) => debris.test(text) || !/[.?]$/.test(text));
    const faults = [...unclear, ...(report ? faultsIn(report) : [])];
    assert.deepEqual(faults, [], `#${wholeFragment(rawScenario).slice(0, 2000)}\n${faults.join("\n")}`);
    return report;
  }).length;
}

test("random scenarios out to the limits end in a sound report or a clear refusal", () => {
  const rawScenarios = seeds(55).map(randomScenario);
  assert.ok(countSound(rawScenarios) > 0.7 * rawScenarios.length, "too few were within the limits");
});

describe("every view answers at the edges", () => {
  const edges = [
    "prior=uniform&counts=0,0&draws=1",
    "prior=beta(0.001,0.001)&data=0/1000000000&alpha=0.001,0.001&counts=0,1000000000&future=0",
    "prior=beta(1e9,0.001)&data=20/20&alpha=1e9,0.001,1e9&counts=20,0,0&at-least=1",
    "prior=grid(2)&data=1/1&counts=1,0&name=__proto__&name2=constructor&categories=__proto__,constructor&label=toString",
  ];
  for (const edge of edges) {
    test(edge, () => {
      const rawScenarios = viewNames.map((view) => ({ view, draws: "10", sizes: "1,2", ...readFragment(edge) }));
      assert.ok(countSound(rawScenarios) >= viewNames.length - 1);
    });
  }
});

describe("inputs that are each within limits but huge together are answered, or refused in their own panel", () => {
  const times = (length, item) => Array(length).fill(item).join(",");
  const sixGrids = priorNames.map((name) => `${name}=grid(10001)`).join("&");
  const tooMuch = /must be at most [\d,]+/;
  const cases = [
    ["view=simulate&prior=grid(10001)&data=3/5&future=1e6", tooMuch, { "posterior-mean": 4 / 7 }],
    ["view=table&prior=grid(10001)&data=3/5", tooMuch, { "posterior-mean": 4 / 7 }],
    ["view=groups&prior=grid(10001)&prior2=grid(10001)&data=3/5&data2=1/5", tooMuch, { "group-2-mean": 2 / 7 }],
    [`view=models&${sixGrids}&data=3/5`, tooMuch, { "model6-probability": 1 / 6 }],
    [`view=update&prior=uniform&data=${times(100, "3e6/1e7")}`, /^$/, { "posterior-a": 3e8 + 1 }],
    [`view=categories&counts=${times(20, 5e7)}&draws=1e6`, /^$/, { "share-20-mean": 1 / 20, "leader-7": 1 / 20 }],
    ["view=accuracy&prior=uniform&at-most=0.3&sizes=1e6,999999", tooMuch, { "ladder-1000000-probability": 0.3 }],
    [`view=accuracy&of=predictive&future=1e6&prior=mixture(${times(20, "uniform")})`, tooMuch, {}],
  ];
  for (const [link, failure, exact] of cases) {
    test(link.slice(0, 70), () => {
      const { panels, rows } = outcomeOf(lab, readFragment(link)).report;
      assert.match(panels.map((panel) => panel.failure).join(""), failure);
      // A grid this fine gives the uniform prior's answer to far more digits than these.
      assertClose(Object.fromEntries(rows.map((row) => [row.id, row.exact])), exact, { relative: 1e-7 });
    });
  }
});

test("a region narrower than two doubles lie apart is the mode", () => {
  const { rows } = outcomeOf(
    lab,
    readFragment("view=posterior&prior=beta(370231,434289771)&level=1e-300&interval=highest"),
  ).report;
  const ends = ["lower", "upper"].map((end) => rows.find(({ id }) => id === `posterior-${end}`).exact);
  assertClose(ends, [370230 / 434660000, 370230 / 434660000]);
});

test("weights that underflow give no false spread and no false alarm", () => {
  // The next point has about 0.9¹⁰⁰⁰⁰⁰ of the weight, which is 10⁻⁴⁵⁷⁶.
  const { rows } = outcomeOf(lab, readFragment("view=posterior&prior=grid(11)&data=0/100000")).report;
  const sd = rows.find(({ id }) => id === "posterior-sd");
  assert.equal(formatValue(sd.exact, sd), "<\u202f10⁻¹⁵⁰");
  assert.deepEqual(
    rows.filter(({ isOrdinary }) => isOrdinary === false),
    [],
  );
});

test("a prior that the data rules out is refused in every view that updates it", () => {
  for (const view of ["simulate", "table", "update", "posterior", "predict", "groups", "accuracy"]) {
    const { problems } = outcomeOf(lab, { view, prior: "point(0)", data: "1/2" });
    assert.match(problems[0]?.message, /rules them out/, view);
  }
});

test("random text is read or refused by name, and what is read goes through a link unchanged", () => {
  const pieces = [
    ..."0123456789(),:/.-+e%;&=# \n\u0000\u202e\u2212\uff11".split(""),
    ..."beta( mixture( grid( point( discrete( uniform 1e308 1e-400 0.5 12/20 of all %zz".split(" "),
    ...awkwardWords,
  ];
  for (const seed of seeds(3000)) {
    const { pick, uniform } = inputsOf(seed);
    const sound = randomScenario(seed);
    const name = pick([pick(names), pick(Object.keys(sound)), pick(awkwardWords)]);
    const text = Object.hasOwn(sound, name) ? sound[name] : "";
    const cut = Math.floor(uniform() * (text.length + 1));
    const noise = Array.from({ length: pick([0, 1, 1, 2, 8]) }, () => pick(pieces)).join("");
    const rawScenario = {
      ...sound,
      [name]: (text.slice(0, cut) + noise + text.slice(cut + pick([0, 1]))).toWellFormed(),
    };

    const { scenario, problems } = readScenario(rawScenario);
    const about = JSON.stringify([seed, name, rawScenario[name]]);
    for (const problem of problemsInEnglish(problems))
      assert.ok(problem.name === name && problem.message.includes(name), about);
    assert.doesNotMatch(JSON.stringify(scenario), /null/, about);
    if (problems.length > 0) continue;
    const reopened = readScenario(readFragment(wholeFragment(rawScenario))).scenario;
    assert.equal(JSON.stringify(reopened), JSON.stringify({ ...scenario, order: undefined }), about);
    // Words are shown as typed, and random ones can look like a gap in a sentence.
    if (seed % 60 === 0 && !/^(name|label|story|categories)/.test(name)) countSound([rawScenario]);
  }
});

test("the checks of a report catch what they look for", () => {
  const spoilers = [
    ({ rows }) => Object.assign(rows[0], { simulated: Number.NaN }),
    ({ rows }) =>
      Object.assign(rows[0], { exact: 1 - 2 ** -53, simulated: 1, standardError: Math.sqrt(2 ** -53 / 1000) }),
    ({ panels }) => Object.assign(panels[0], { answer: "It is undefined." }),
    ({ panels }) => Object.assign(panels[0].blocks[0].x, { domain: [1, 1] }),
  ];
  for (const spoil of spoilers) {
    const { report } = outcomeOf(lab, {});
    spoil(report);
    assert.notDeepEqual([...faultsIn(report)], [], String(spoil));
  }
});
