import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { findProgram, root } from "../../wasm/toolchain/process.ts";
import { allDrawn, dining, diningAnswer, useHost } from "../support/host.js";
import { outputOf, scratchFolder } from "../support/tools.js";

const open = useHost();

/** Node, npm and a shell, with no conda, compiler or cached toolchain. */
function withoutToolchain() {
  const bin = scratchFolder();
  for (const name of ["node", "npm", "npx", "sh"]) symlinkSync(findProgram(name), join(bin, name));
  return { ...process.env, PATH: bin, XDG_CACHE_HOME: scratchFolder() };
}

function installed(source, env) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  outputOf("npm", ["install", "--no-audit", source], { cwd, env });
  return { cwd, env };
}

function packed() {
  const folder = scratchFolder();
  outputOf("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { cwd: root });
  return join(folder, readdirSync(folder)[0]);
}

/** The source as it stands, with nothing built, as a repository of its own. */
function repository() {
  const cwd = scratchFolder();
  const filter = (path) => !/^(build|dist|\.git)$|node_modules$/.test(relative(root, path));
  cpSync(root, cwd, { recursive: true, filter });
  const git = (...args) =>
    outputOf("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", ...args], { cwd });
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "Source");
  return `git+${pathToFileURL(cwd)}`;
}

const typed = `
import { type Belief, beta, load, readData } from "proportion-lab";
import "proportion-lab/element";
const lab = await load();
const posterior: Belief = lab.update(beta(1, 1), await readData("yes\\nno\\nno"));
// @ts-expect-error: a count is a number
lab.update(posterior, { successes: "1", trials: 3 });
// @ts-expect-error: there is no such summary
lab.summary(posterior).average;
const element = document.querySelector("proportion-lab");
element?.reset();
element?.addEventListener("report", ({ detail }) => detail.rows[0]?.simulated?.toFixed());
`;

async function checkPackage(t, place) {
  const { cwd } = place;
  await t.test("the API runs, and the element is harmless on a server", () => {
    const program = `import { beta, load } from "proportion-lab"; import "proportion-lab/element";
      console.log(JSON.stringify((await load()).update(beta(1, 1), { successes: 12, trials: 20 })));`;
    const printed = outputOf("node", ["--input-type=module", "--eval", program], place);
    assert.deepEqual(JSON.parse(printed), { components: [{ weight: 1, a: 13, b: 9 }] });
    assert.deepEqual(
      readdirSync(join(cwd, "node_modules")).filter((name) => name[0] !== "."),
      ["proportion-lab"],
    );
  });

  await t.test("its types stand alone", () => {
    writeFileSync(join(cwd, "typed.ts"), typed);
    const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--skipLibCheck", "false"];
    for (const module of ["nodenext", "preserve"]) {
      outputOf("node", [...tsc, "--target", "es2023", "--module", module, "typed.ts"], place);
    }
  });

  await t.test("a bundler keeps the element and the API", async (each) => {
    const entry = 'import "proportion-lab/element"; import { load } from "proportion-lab"; window.loading = load();';
    buildSync({
      stdin: { contents: entry, resolveDir: cwd },
      bundle: true,
      minify: true,
      format: "esm",
      outfile: join(cwd, "app.js"),
    });
    const html = `<script type="module" src="app.js"></script><proportion-lab ${dining}></proportion-lab>`;
    const page = await open(each, { folder: cwd, html });
    assert.match(await (await allDrawn(page))[0].locator(".results").innerText(), diningAnswer);
    assert.equal(
      await page.evaluate("loading.then((lab) => lab.summary({ components: [{ weight: 1, a: 1, b: 3 }] }).mean)"),
      0.25,
    );
  });

  await t.test("npx copies the files and serves the page", async (each) => {
    outputOf("npx", ["--no", "--", "proportion-lab", "--copy", "usb stick"], place);
    assert.equal(
      (await allDrawn(await open(each, { folder: join(cwd, "usb stick"), path: "chapter.html" }))).length,
      4,
    );

    const server = spawn(join(cwd, "node_modules/.bin/proportion-lab"), ["--port", "0"], place);
    each.after(() => server.kill());
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    assert.equal(await (await fetch(address)).text(), readFileSync(join(cwd, "usb stick/index.html"), "utf8"));
  });
}

test("installed from npm pack, with no toolchain", (t) => checkPackage(t, installed(packed(), withoutToolchain())));

test("installed from a git URL", (t) => checkPackage(t, installed(repository(), process.env)));
