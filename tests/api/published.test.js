// Books print these numbers beside their links. A release that changes one has broken a promise: mend the code.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { readFragment } from "../../web/model/scenario/link.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { viewNames } from "../../web/model/scenario/views.ts";
import { makeSet } from "../../web/worker/homework/students.ts";
import { assertPublished, published } from "../support/published.js";
import { proportion } from "../support/subjects.js";
import { finished, outcomeOf } from "../support/whole-report.js";

const lab = await load();

describe("a seed gives the draws that it always gave", () => {
  for (const { name, subject, seed, ...expected } of published("draws")) {
    test(name, () => {
      const draws = Float64Array.from(lab.sample(subject, { draws: 20_000, seed }));
      const sha256 = createHash("sha256").update(draws).digest("hex").slice(0, 16);
      assert.deepEqual({ first: draws[0], sha256 }, expected);
    });
  }

  test("repeated runs", () => {
    const [means] = lab.repeat(proportion(beta(15.06, 10.56)), {
      quantities: [{ kind: "mean" }],
      draws: 10,
      seed: 1,
      runs: 3,
    });
    assert.deepEqual([...means], [0.6111085961012641, 0.6183674701386979, 0.5937978953065226]);
  });

  test("the data of a homework set", () => {
    const { scenario } = readScenario({ view: "posterior", data: "12/20", seed: "1", ask: "posterior-mean" });
    const students = finished(makeSet(lab, { scenario, size: 3, varied: ["data"], p: [0.3, 0.7], n: [20, 40] }));
    assert.deepEqual(
      students.map(({ seed, own }) => [seed, own.data[0].successes, own.data[0].trials]),
      [
        [1001, 23, 30],
        [1002, 9, 25],
        [1003, 11, 33],
      ],
    );
  });
});

describe("a link gives the numbers that it always gave", () => {
  const links = published("links");
  for (const view of viewNames) {
    test(view, () => {
      const own = links.filter(({ link }) => readFragment(link).view === view);
      assert.ok(own.length > 0, "every view needs a link in tests/cases/published/links.json");
      for (const numbers of own) assertPublished(outcomeOf(lab, readFragment(numbers.link)).report.rows, numbers);
    });
  }
});
