import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readData } from "../../../dist/api.mjs";

const folder = new URL("../../cases/data/", import.meta.url);
const bytesOf = (name) => readFileSync(new URL(name, folder));
const cases = JSON.parse(bytesOf("expected.json"));

test("every example file has an expected result", () => {
  assert.deepEqual(readdirSync(folder).sort(), [...Object.keys(cases), "expected.json"].sort());
});

for (const [name, { options, expect, refuses }] of Object.entries(cases)) {
  test(name, async () => {
    if (refuses) await assert.rejects(readData(bytesOf(name), options), { code: "ambiguous" });
    else assert.deepEqual(await readData(bytesOf(name), options), expect);
  });
}

test("text, a view into a larger buffer, an ArrayBuffer and a Blob read alike", async () => {
  const bytes = new Uint8Array(bytesOf("survey.csv"));
  const padded = new Uint8Array([0, ...bytes, 0]);
  for (const source of [bytesOf("survey.csv").toString(), padded.subarray(1, -1), bytes.buffer, new Blob([bytes])]) {
    assert.deepEqual(await readData(source), cases["survey.csv"].expect);
  }
});
