import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { oldestBrowsers } from "../../wasm/toolchain/browsers.ts";
import { root } from "../../wasm/toolchain/process.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("on native Windows the build stops at once, and says where it runs", () => {
  const script = `
    await import("./wasm/toolchain/process.ts");
    Object.defineProperty(process, "platform", { value: "win32" });
    await import("./wasm/toolchain/compile.ts");`;
  const options = { cwd: root, encoding: "utf8" };
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import=tsx", "--input-type=module", "-e", script],
    options,
  );
  assert.equal(status, 1);
  assert.match(stderr, /^Proportion Lab builds on Linux, macOS or WSL/);
});

test("the README states the browsers that the build is for, and the styles have the prefixes that those need", () => {
  const readme = read("README.md");
  for (const browser of oldestBrowsers) assert.ok(readme.includes(browser.replace(/^\D+/, " ")), browser);
  const page = read("dist/index.html");
  // Neither esbuild nor Biome knows that this one is too new.
  assert.ok(!page.includes("light-dark("));
  for (const property of ["user-select", "mask", "print-color-adjust"]) {
    assert.equal(page.includes(`-webkit-${property}:`), new RegExp(`[{;]${property}:`).test(page), property);
  }
});
