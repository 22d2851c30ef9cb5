import assert from "node:assert/strict";
import { test } from "node:test";
import { formatError, formatValue } from "../../messages/numbers.ts";
import { readPrior, writePrior } from "../../web/model/families/prior.ts";
import { readBatches } from "../../web/model/input/batches.ts";
import { readLines } from "../../web/model/input/lines.ts";
import { readCount, readDecimal, readList } from "../../web/model/input/numbers.ts";
import { expand } from "../../web/model/scenario/expand.ts";
import { readFragment, writeFragment } from "../../web/model/scenario/link.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { complaint, problemsInEnglish } from "../support/english.js";

const reads = (read, cases) => {
  for (const [text, expected] of cases) assert.deepEqual(read(text), expected, text);
};

test("a decimal can be typed as people type it", () => {
  for (const text of ["0.75", "0,75", ".75", ",75", "75%", "75 %", " 0.750 ", "3/4", "7.5e-1", "０．７５"]) {
    assert.equal(readDecimal(text), 0.75, text);
  }
  reads(readDecimal, [
    ["7%", 0.07],
    ["12,5%", 0.125],
    ["−1,5", -1.5],
    ["1 048,5", 1048.5],
    ["1,048.5", 1048.5],
    ["1.048,5", 1048.5],
    ["0,750", 0.75],
  ]);
  for (const text of ["", "abc", "1.2.3", "0x10", "Infinity", "1e999", "%", "1/0"]) {
    assert.throws(() => readDecimal(text), complaint(/not a number|too large/), text);
  }
  assert.throws(() => readDecimal("1,048"), complaint(/could mean 1048 or 1.048/));
});

test("a count can be typed with its thousands grouped", () => {
  for (const text of ["1048", "1,048", "1 048", "1\u202f048", "1'048", "1048.0"])
    assert.equal(readCount(text), 1048, text);
  reads(readCount, [
    ["1.000.000", 1e6],
    ["1e6", 1e6],
  ]);
  assert.throws(() => readCount("1.000"), complaint(/could mean 1000 or 1/));
  assert.throws(() => readCount("60%"), complaint(/percentage/));
});

test("lists and batches tell a separating comma from one in a number", () => {
  for (const text of ["0.1,0.5", "0.1, 0.5", "0,1 0,5", "0,1; 0,5", "10% 50%"])
    assert.deepEqual(readList(text), [0.1, 0.5], text);
  const [first, second] = [
    { successes: 12, trials: 20 },
    { successes: 692, trials: 1048 },
  ];
  reads(readBatches, [
    ["12 of 20", [first]],
    ["12 out of 20", [first]],
    ["692/1,048", [second]],
    ["12/20,692/1048", [first, second]],
    ["12/20, 692/1,048", [first, second]],
  ]);
  assert.throws(() => readBatches("12/20,692/1,048"), complaint(/successes out of trials/));
});

test("the lines of a discrete prior agree on what a comma means", () => {
  const pairs = (text) => readLines(text).join(" ");
  reads(pairs, [
    ["0,1\n0.25,2\n1,1", "0,1 0.25,2 1,1"],
    ["0,1\n1/4,2", "0,1 0.25,2"],
    ["0,1\n0.25, 2", "0,1 0.25,2"],
    ["0,1\n0,25", "0.1,1 0.25,1"],
    ["0,1\n0,25 2", "0.1,1 0.25,2"],
    ["0,25; 2\n12,5%", "0.25,2 0.125,1"],
    ["25%,2\n0.5:3", "0.25,2 0.5,3"],
  ]);
  assert.throws(() => readLines("0,1\n0.25 2"), complaint(/“0,1”, which could be one number or two/));
});

test("a plus in a link is a space, except in a number's exponent", () => {
  assert.deepEqual(readFragment("label=room+3e+12&draws=1e+3"), { label: "room 3e 12", draws: "1e+3" });
});

test("every form of prior reads back as it is written", () => {
  for (const text of [
    "beta(2,9)",
    "point(0.5)",
    "grid(11)",
    "grid(11,beta(2,3))",
    "mean(0.3,10)",
    "discrete(0.25:4,0.5:1)",
    "quantiles(0.5:0.55,0.9:0.8)",
    "mixture(point(0.5):1,beta(10,10):1)",
  ]) {
    assert.equal(writePrior(readPrior(text)), text);
  }
  assert.deepEqual(readPrior(" Jeffreys "), readPrior("Beta( .5, 0.5 )"));
  assert.throws(() => readPrior("beta(3,06,2,56)"), complaint(/needs “\)” in place of “,”/));
  assert.throws(() => readPrior("beta(3"), complaint(/at its end/));
  assert.throws(() => readPrior("mixture(".repeat(10_000)), complaint(/nests/));
});

test("the worked example fills in only a scenario with no prior, data or preset", () => {
  assert.equal(expand({ draws: "10" }).data, "12/20");
  const { scenario } = readScenario(expand({ data: "3/4" }));
  assert.deepEqual([scenario.prior.values, scenario["at-least"], scenario.label], [[1, 1], undefined, undefined]);
  assert.deepEqual(readScenario(expand({ prior: "beta(2,2)" })).scenario.data, [{ successes: 0, trials: 0 }]);
  assert.equal(readScenario(expand({ preset: "dining", below: "0.5" })).scenario["at-least"], undefined);
});

test("a link gives back the scenario that it was written from", () => {
  const edits = [
    {},
    { "at-least": "" },
    { label: "a&b=c #1 + 50% <i>é" },
    { data: "1/2" },
    { prior: "", data: "" },
    { label: "room 3e 12", name: "1e+5" },
  ];
  for (const changes of edits) {
    const rawScenario = { ...expand({}), ...changes };
    const reopened = expand(readFragment(`https://example.org/lab#${writeFragment(rawScenario)}`));
    assert.deepEqual(readScenario(reopened), readScenario(rawScenario));
  }
});

test("each bad name gets a problem of its own, and the rest are read", () => {
  const { scenario, problems } = readScenario({ prior: "gamma(1,2)", draws: "many", data: "3/4", sead: "2" });
  assert.deepEqual(problems.map(({ name }) => name).sort(), ["draws", "prior", "sead"]);
  for (const { name, message } of problemsInEnglish(problems)) assert.match(message, new RegExp(name));
  assert.deepEqual(scenario.data, [{ successes: 3, trials: 4 }]);
});

test("a probability that is not 0 or 1 is never shown as 0 or 1", () => {
  const shown = (value) => formatValue(value, { format: "probability" }).replaceAll("\u202f", " ");
  reads(shown, [
    [0.03973, "0.0397"],
    [0.006234, "0.00623"],
    [1.234e-7, "1.23 × 10⁻⁷"],
    [5e-324, "< 10⁻³⁰⁰"],
    [0.99996, "> 0.9999"],
    [0, "0"],
    [1, "1"],
  ]);
});

test("a narrow distribution gets the digits that tell its values apart", () => {
  assert.equal(formatValue(0.500026011, { format: "proportion", spread: 5e-5 }), "0.5000260");
  assert.equal(formatValue(-0.000037, { format: "signed", spread: 0.08 }), "−0.00004");
  assert.equal(formatValue(-1e-17, { format: "signed", spread: 1 }), "0.0000");
  assert.equal(formatValue(-2302.585, { format: "signed", spread: 4000 }), "−2,302.59");
  reads(formatError, [
    [0.00618, "0.0062"],
    [0.0999, "0.10"],
    [138, "140"],
  ]);
});
