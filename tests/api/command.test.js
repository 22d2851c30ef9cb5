import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../wasm/toolchain/process.ts";
import { scratchFolder } from "../support/tools.js";

const program = join(root, "dist/command.mjs");
const command = (...args) => spawnSync(process.execPath, [program, ...args], { encoding: "utf8" });
const read = (...path) => readFileSync(join(...path), "utf8");
const shipped = (name) => read(root, "dist", name);

async function served(t, port) {
  const server = spawn(process.execPath, [program, "--port", port]);
  t.after(() => server.kill());
  return new URL(/http:\S+/.exec(await once(server.stdout, "data"))[0]);
}

test("it serves the shipped files alone, and moves to a free port when its own is taken", async (t) => {
  const address = await served(t, "0");
  const page = await fetch(`${address}?from=link`);
  assert.equal(page.headers.get("content-type"), "text/html");
  assert.equal(await page.text(), shipped("index.html"));
  assert.equal((await fetch(`${address}widget.mjs`)).headers.get("content-type"), "text/javascript");
  for (const path of ["missing.html", "types", "..%2Fpackage.json"])
    assert.equal((await fetch(address + path)).status, 404);
  assert.notEqual((await served(t, address.port)).port, address.port);
});

test("--copy replaces its own files, and keeps an edited sample", () => {
  const folder = join(scratchFolder(), "book", "lab");
  assert.equal(command("--copy", folder).status, 0);
  assert.equal(readdirSync(folder).length, 5);
  for (const name of ["index.html", "proportion-lab.js", "widget.mjs"]) appendFileSync(join(folder, name), "older");
  writeFileSync(join(folder, "chapter.html"), "My chapter");
  assert.equal(command("--copy", folder).status, 0);
  for (const name of ["index.html", "proportion-lab.js", "widget.mjs"]) assert.ok(read(folder, name) === shipped(name));
  assert.equal(read(folder, "chapter.html"), "My chapter");
});

test("--copy leaves a book's own index.html, even one with a lab in it", () => {
  const folder = scratchFolder();
  const own = `<!doctype html><script>${shipped("proportion-lab.js")}</script>`;
  writeFileSync(join(folder, "index.html"), own);
  const { status, stderr } = command("--copy", folder);
  assert.equal(status, 1);
  assert.match(stderr, /index\.html is not Proportion Lab's/);
  assert.deepEqual(readdirSync(folder), ["index.html"]);
  assert.ok(read(folder, "index.html") === own);
});

test("a bad argument is named", () => {
  for (const args of [["--cpy"], ["--copy"], ["--port", "eighty"], ["--port", "70000"], ["book"]]) {
    const { status, stderr } = command(...args);
    assert.equal(status, 1);
    assert.ok(stderr.split("\n")[0].includes(args.at(-1)), stderr);
  }
});

test("each bundle carries the notices of what it contains", () => {
  const everywhere = [
    "Emscripten authors",
    "Rich Felker",
    "QuantStack",
    "Boost Software License",
    "Arjun Barrett",
    "Matthew Holt",
    "productdevbook",
  ];
  const terms = ["Permission is hereby granted", "Redistribution and use"];
  const inPages = ["Permission to use, copy", "Google LLC", "Fabian Hiller", "Mike Bostock"];
  for (const name of ["api.mjs", "index.html", "proportion-lab.js", "widget.mjs"]) {
    const missing = [...everywhere, ...terms, ...(name === "api.mjs" ? [] : inPages)].filter(
      (text) => !shipped(name).includes(text),
    );
    assert.deepEqual(missing, [], name);
  }
});
