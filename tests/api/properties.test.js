import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";
import { randomInputs } from "../support/random-beliefs.js";

const lab = await load();
const sum = (values) => values.reduce((total, value) => total + value, 0);
const weightsOf = (belief) => belief.components.map(({ weight }) => weight);

function property(name, check) {
  test(name, () => {
    const random = randomInputs(20_240_607);
    for (let round = 0; round < 300; round++) {
      const belief = random.belief();
      try {
        check(belief, random);
      } catch (cause) {
        throw new Error(`Round ${round} fails on ${JSON.stringify(belief)}`, { cause });
      }
    }
  });
}

property("posterior weights sum to 1", (belief, random) => {
  assertClose(sum(weightsOf(lab.update(belief, random.data(1e9)))), 1);
});

property("an event and its complement sum to 1", (belief, random) => {
  const cut = random.pick([random.uniform(), 0, 0.3, 1]);
  assertClose(lab.probability(belief, { below: cut }) + lab.probability(belief, { atLeast: cut }), 1);
  assertClose(lab.probability(belief, { atMost: cut }) + lab.probability(belief, { above: cut }), 1);
});

property("a prediction sums to 1, has the belief's mean, and agrees with the evidence", (belief, random) => {
  const data = random.data(2000);
  const table = lab.predictive(belief, data.trials);
  assertClose(sum(table), 1);
  assertClose(sum(table.map((chance, count) => chance * count)), data.trials * lab.summary(belief).mean);
  assertClose(table[data.successes], Math.exp(lab.logEvidence(belief, data)));
});

property("a quantile is the least value that reaches its probability", (belief, random) => {
  const target = random.uniform();
  const value = lab.quantile(belief, target);
  const step = value * 1e-12 + 1e-300;
  assert.ok(lab.probability(belief, { atMost: value + step }) >= target * (1 - 1e-9));
  assert.ok(lab.probability(belief, { below: value - step }) <= target * (1 + 1e-9));
});

property("updating in batches equals pooling, unless a weight underflows", (belief, random) => {
  const batches = [random.data(300), random.data(300), random.data(300)];
  let stepwise = belief;
  for (const batch of batches) {
    const { logPosterior } = lab.bayesTable(stepwise, batch);
    if (logPosterior.some((log) => log > -Infinity && log < -700)) return;
    stepwise = lab.update(stepwise, batch);
  }
  assertClose(stepwise, lab.update(belief, lab.pool(batches)));
});

property("the evidence of two batches is that of the first times that of the second given it", (belief, random) => {
  const [first, second] = [random.data(20), random.data(20)];
  // A uniform prior gives every count of n trials 1 / (n + 1), so it takes the binomial coefficients out.
  const factor = (prior, flat, data) => lab.bayesFactor(prior, flat, data).log;
  const flat = beta(1, 1);
  assertClose(
    factor(belief, flat, first) + factor(lab.update(belief, first), lab.update(flat, first), second),
    factor(belief, flat, lab.pool([first, second])),
    { absolute: 1e-9 },
  );
});

property("an interval holds at least its level, and what it says", (belief, random) => {
  const level = random.pick([0.5, 0.9, 0.99, random.uniform()]);
  for (const kind of ["equal-tailed", "lower-tail", "upper-tail", "highest"]) {
    const { pieces, probability } = lab.interval(belief, { level, kind });
    // An end that rounds to 0 or 1 moves much of a tiny shape's mass, so the ends are given a little room.
    const held = (room) =>
      sum(
        pieces.map(([lower, upper]) => {
          const [atLeast, atMost] = [lower - room * (lower + 1e-280), upper + room * (upper + 1e-280)];
          return atLeast <= atMost ? lab.probability(belief, { atLeast, atMost }) : 0;
        }),
      );
    assert.ok(probability >= level * (1 - 1e-9), kind);
    assert.ok(held(1e-15) >= probability - 1e-7 && held(-1e-15) <= probability + 1e-7, kind);
  }
});

property("no interval is shorter than the highest-density region", (_, random) => {
  const belief = random.curves();
  const length = (kind) =>
    sum(lab.interval(belief, { level: 0.8, kind, scale: "log-odds" }).pieces.map(([lower, upper]) => upper - lower));
  assert.ok(length("highest") <= length("equal-tailed") * (1 + 1e-7));
});

property("fitting two quantiles gives back their curve", (_, random) => {
  const curve = beta(0.3 + 50 * random.uniform() ** 3, 0.5 + 5000 * random.uniform() ** 5);
  const probabilities = [0.05 + 0.4 * random.uniform(), 0.55 + 0.4 * random.uniform()];
  const quantiles = probabilities.map((probability) => ({ probability, value: lab.quantile(curve, probability) }));
  assertClose(lab.fitQuantiles(quantiles), curve, { relative: 1e-7 });
});

property("nothing about a posterior is NaN, on any scale", (belief, random) => {
  const data = random.data(1e9);
  const posterior = lab.update(belief, data);
  const results = ["p", "odds", "log-odds"].map((scale) => [
    lab.summary(posterior, { scale }),
    lab.interval(posterior, { level: 0.9, kind: "highest", scale }),
    lab.density(posterior, random.pick([0, 1, random.uniform()]), { scale }),
  ]);
  JSON.stringify([results, lab.bayesTable(belief, data), lab.grid(11, posterior)], (key, value) => {
    assert.ok(!Number.isNaN(value), `${key} is NaN`);
    return value;
  });
});
