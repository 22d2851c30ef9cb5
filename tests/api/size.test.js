import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the whole page is at most 600 kB gzipped", () => {
  const size = gzipSync(readFileSync(new URL("../../dist/index.html", import.meta.url))).length;
  assert.ok(size <= 600_000, `dist/index.html is ${size} bytes gzipped`);
});
