// Runs the named checks, or all but `hosts`: `npm test -- api browser`. `npm run format` rewrites instead of checking.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { compile, toolchainEnvironment } from "../wasm/toolchain/compile.ts";
import { root, run, stop } from "../wasm/toolchain/process.ts";
import { installChromium } from "./support/chromium.js";

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name) && !name.includes("node_modules"))
    .map((name) => join(folder, name));
const tool = (program, args) => run(program, args, { env: toolchainEnvironment });
const cppFiles = ["core", "wasm", "tests"].flatMap((folder) => filesIn(folder, /\.[ch]pp$/));
const nodeTests = (folder, ...options) =>
  run(process.execPath, [
    "--import=tsx",
    "--test",
    "--test-reporter=spec",
    ...options,
    ...filesIn(folder, /\.test\.js$/),
  ]);
const tidy = (build, ...options) =>
  tool("run-clang-tidy", ["-quiet", `-j${availableParallelism()}`, "-p", build, ...options]);

const checks = {
  lint() {
    tool("clang-format", ["--dry-run", "--Werror", ...cppFiles]);
    tool("biome", ["check", "--error-on-warnings"]);
    tool("tsc", []);
  },
  core() {
    compile("native");
    tool("build/native/core_tests", []);
  },
  api: () => nodeTests("tests/api"),
  browser() {
    installChromium();
    nodeTests("tests/browser");
  },
  tidy() {
    compile("native");
    tidy("build/native");
    // The bindings build only for WebAssembly, so clang-tidy is told what em++ tells clang.
    const flags = execFileSync("em++", ["--cflags"], { env: toolchainEnvironment, encoding: "utf8" });
    const given = [...flags.trim().split(" "), "-Wno-unknown-warning-option"].map(
      (flag) => `-extra-arg-before=${flag}`,
    );
    tidy("build/wasm", ...given, "wasm/bindings");
  },
  hosts() {
    installChromium();
    // One file at a time, because each installs its own tools and two may want the same ones.
    nodeTests("tests/hosts", "--test-concurrency=1");
  },
};

const names = process.argv.slice(2);
if (names[0] === "format") {
  tool("clang-format", ["-i", ...cppFiles]);
  tool("biome", ["check", "--write"]);
} else {
  for (const name of names.length > 0 ? names : Object.keys(checks).filter((name) => name !== "hosts")) {
    console.log(`\n== ${name}`);
    (checks[name] ?? (() => stop(`There is no check "${name}". Choose from ${Object.keys(checks).join(", ")}.`)))();
  }
}
