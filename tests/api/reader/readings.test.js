import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { readCategories, readData } from "../../../dist/api.mjs";

const read = (path) => readFileSync(new URL(`../../cases/${path}`, import.meta.url));

/** The result, with only the fields that are expected. */
function pruned(result, expected) {
  if (Array.isArray(result)) return result.map((item, index) => pruned(item, expected[index]));
  if (typeof result !== "object" || !expected) return result;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, pruned(result[key], expected[key])]));
}

for (const { name, call, text, file, options, repeat, expect, asks, orAsks, refuses } of JSON.parse(
  read("readings/readings.json"),
)) {
  test(name, async () => {
    const rows = Array.from({ length: repeat?.times ?? 0 }, (_, row) => repeat.text.replaceAll("#", row + 1));
    const attempt = (more) =>
      ({ readData, readCategories })[call](file ? read(file) : text + rows.join(""), { ...options, ...more });
    if (asks || refuses) return assert.rejects(attempt(), { code: asks ? "ambiguous" : "invalid" });
    const result = await attempt().catch((error) =>
      orAsks && error.code === "ambiguous" ? error : assert.fail(error),
    );
    if (!result.choices) return assert.deepEqual(pruned(result, expect), expect);
    const answers = await Promise.all(
      result.choices.map((choice) => attempt({ [result.field]: choice }).catch(String)),
    );
    assert.ok(
      answers.some((answer) => isDeepStrictEqual(pruned(answer, expect), expect)),
      JSON.stringify([result.message, answers]),
    );
  });
}
