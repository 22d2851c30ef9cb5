import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/api.mjs";
import { memoryUse } from "../support/memory.js";

test("simulate's memory does not grow over 10,000 changes, and is within 64 MB at a million draws", async () => {
  const { before, after, longRun, longRunDraws } = await memoryUse(load);
  assert.equal(after, before);
  assert.equal(longRunDraws, 1_000_000);
  assert.ok(longRun > after && longRun <= 64e6, `${longRun} bytes`);
});
