import assert from "node:assert/strict";

/** Checks the fields that `expected` lists, each number to within absolute + relative × |expected|. */
export function assertClose(actual, expected, tolerance = {}, path = "result") {
  const { relative = 1e-9, absolute = 1e-300 } = tolerance;
  if (typeof expected === "number") {
    assert.equal(typeof actual, "number", `${path} is ${actual}, not a number`);
    const allowed = Number.isFinite(expected) ? absolute + relative * Math.abs(expected) : 0;
    assert.ok(actual === expected || Math.abs(actual - expected) <= allowed, `${path} is ${actual}, not ${expected}`);
  } else if (typeof expected === "object" && expected !== null) {
    if ("length" in expected) assert.equal(actual?.length, expected.length, `${path} has the wrong length`);
    for (const [key, value] of Object.entries(expected)) assertClose(actual?.[key], value, tolerance, `${path}.${key}`);
  } else {
    assert.equal(actual, expected, `${path} is ${actual}, not ${expected}`);
  }
}
