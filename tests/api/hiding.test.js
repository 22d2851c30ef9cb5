import assert from "node:assert/strict";
import { test } from "node:test";
import { conceal } from "../../web/model/homework/conceal.ts";
import { readFragment } from "../../web/model/scenario/link.ts";
import { translator } from "../../web/ui/widgets/language.ts";
import { inEnglish } from "../support/english.js";
import { reportOf } from "../support/report.js";

const hidden = (link, hide = "posterior") => inEnglish(conceal(reportOf({ ...readFragment(link), hide }), translator));
const blocksOf = ({ panels }) => panels.flatMap(({ blocks }) => blocks.flatMap((block) => block.figures ?? block));
const blockOf = (report, id) => blocksOf(report).find((block) => block.id === id);

/** What a reader can read off each figure's axes. */
const scalesOf = (report) =>
  blocksOf(report)
    .filter(({ type, given }) => type === "figure" && !given)
    .map(({ id, x, y, rightY }) => [
      id,
      ...[x, y, rightY].map((axis) => axis && !axis.bare && [axis.label, axis.domain]),
    ]);

const pairs = [
  ...[
    "predict&future=1000",
    "simulate&scale=odds",
    "posterior&scale=log-odds",
    "accuracy&sizes=10,20",
    "check",
    "models",
  ].map((view) => [`view=${view}&data=300/1000`, `view=${view}&data=900/1000`]),
  ["view=accuracy&sizes=10,20&of=predictive&data=3/100", "view=accuracy&sizes=10,20&of=predictive&data=90/100"],
  ["view=table&prior=grid(201)&data=30/90", "view=table&prior=grid(201)&data=80/90"],
  ["view=groups&data=3/900&data2=30/900", "view=groups&data=800/900&data2=500/900"],
  ["view=categories&counts=10,20,900,4", "view=categories&counts=200,200,200,200"],
];

for (const [one, other] of pairs) {
  test(`no axis tells ${one} from ${other}`, () => {
    assert.deepEqual(scalesOf(hidden(one)), scalesOf(hidden(other)));
  });
}

test("the axis of an update is fitted to the prior and the likelihood, not to the posterior between them", () => {
  const [lower, upper] = blockOf(hidden("view=update&prior=beta(9000,1000)&data=1000/10000"), "update-figure").x.domain;
  assert.ok(lower < 0.1 && upper > 0.9);
});

test("a long table neither opens at the mode nor lists the likeliest values", () => {
  const report = hidden("view=table&prior=grid(201)&data=30/90");
  assert.equal(blockOf(report, "bayes-table").opensAt, undefined);
  assert.equal(blockOf(report, "matches-results"), undefined);
});

test("revealed draws hold no exact probability", () => {
  for (const link of ["view=predict", "view=table", "view=posterior&prior=grid(11)&data=12/20"]) {
    for (const { id, simulated, format } of hidden(link, "exact").rows) {
      if (format !== "probability" || simulated === undefined || id.startsWith("posterior-at")) continue;
      assert.ok(Math.abs(1000 * simulated - Math.round(1000 * simulated)) < 1e-9, `${id} is a share of the draws`);
    }
  }
});

test("the prior, the data and the likelihood stay in tables", () => {
  const counts = blockOf(hidden("preset=table-7-1"), "counts-table").columns.map(({ values }) => [...values]);
  assert.deepEqual(counts.slice(1), [
    [3.06, 12, Number.NaN],
    [2.56, 8, Number.NaN],
  ]);
  const { columns } = blockOf(hidden("view=table&prior=discrete(0.25,0.5)&data=1/2"), "bayes-table");
  const rounded = columns.map(({ values }) => Array.from(values, (value) => Number(value.toFixed(9))));
  assert.deepEqual(rounded.slice(2), [
    [0.375, 0.5],
    [Number.NaN, Number.NaN],
    [Number.NaN, Number.NaN],
  ]);
  assert.deepEqual(blockOf(hidden("view=update"), "update-table").columns[1].values, ["Beta(3.06, 2.56)", ""]);
});

test("the first panel that is shown states the prior and the data", () => {
  const cases = [
    ["preset=table-7-1", "counts", /Beta\(3\.06, 2\.56\).*12 successes in 20 trials/],
    ["view=models", "models", /“Owner”.*Beta\(3\.06, 2\.56\).*“Worker”.*Beta\(2\.07, 7\.32\).*12 successes in 20/],
    ["view=groups", "contrast", /uniform.*for 2005 are 264 successes in 1,760.*for 2015 are 437 successes in 1,932/],
    [
      "view=categories&counts=5,6,7,8&alpha=2",
      "leader",
      /Dirichlet\(2, 2, 2, 2\).*5 for A, 6 for B, 7 for C and 8 for D/,
    ],
  ];
  for (const [link, id, pattern] of cases)
    assert.match(hidden(link).panels.find((panel) => panel.id === id).answer, pattern);
});
