import assert from "node:assert/strict";

export const scales = ["difference", "ratio", "odds-ratio"];

export const exactly = (lab, subject, quantity) => lab.simulate(subject, { quantities: [quantity] }).results[0].exact;

/** Checks that quantiles invert probabilities, and that draws fall as those probabilities say. */
export function assertDrawsAgree(lab, subject, seed) {
  const label = JSON.stringify(subject);
  const chance = (event) => exactly(lab, subject, { kind: "probability", event });
  const cuts = [subject.scale === "difference" ? 0 : 1];
  for (const probability of [0.03, 0.5, 0.9]) {
    const value = exactly(lab, subject, { kind: "quantile", probability });
    assert.equal(typeof value, "number", label);
    // Mass can crowd closer to a value than doubles can tell apart.
    if (Math.abs(value) > 1e300 || (subject.scale !== "difference" && value < 1e-300)) continue;
    const step = 1e-13 * Math.abs(value) + (subject.scale === "difference" ? 1e-21 : 0);
    assert.ok(chance({ below: value - step }) <= probability + 1e-8, `${label} at ${probability}`);
    assert.ok(chance({ atMost: value + step }) >= probability - 1e-8, `${label} at ${probability}`);
    cuts.push(value + 1e4 * step);
  }
  const draws = lab.sample(subject, { draws: 4000, seed });
  for (const cut of cuts) {
    const share = draws.filter((value) => value <= cut).length / draws.length;
    const expected = chance({ atMost: cut });
    // Five standard errors: a false alarm in about one seed of a thousand, over all the checks of a test.
    const allowed = (5 * Math.sqrt(expected * (1 - expected) * draws.length) + 3) / draws.length;
    assert.ok(Math.abs(share - expected) <= allowed, `${label}: ${share} at most ${cut}, not ${expected}`);
  }
}
