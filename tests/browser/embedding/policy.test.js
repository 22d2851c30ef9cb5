import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { reporters } from "../../../web/worker/views/reporters.ts";
import { allDrawn, dining, script, useHost } from "../../support/host.js";

const open = useHost();
const manual = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
const [forScript, forPage] = manual.match(/default-src 'none';[^`\n]+/g);

const under = (policy) => ({
  headers: { "content-security-policy": policy },
  prepare: (page) =>
    page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
    }),
});
const simulated = async (page) =>
  (await allDrawn(page))[0].evaluate(({ report }) => report.rows.map(({ simulated }) => simulated));

test("every view works in a chapter under the documented policy", async (t) => {
  const labs = Object.keys(reporters).map((view) => `<proportion-lab view="${view}"></proportion-lab>`);
  const host = await open(t, { html: `<link rel="icon" href="data:,">${script}${labs.join("")}`, ...under(forScript) });
  for (const lab of await allDrawn(host)) assert.ok(await lab.evaluate(({ report }) => report.rows.length > 0));
  assert.deepEqual(await host.evaluate("violations"), []);
  assert.equal(host.workers().length, 1);
});

test("the page works under the documented policy", async (t) => {
  const page = await open(t, { path: "index.html", ...under(forPage) });
  assert.ok((await simulated(page)).some(Number.isFinite));
  assert.deepEqual(await page.evaluate("violations"), []);
  assert.equal(page.workers().length, 1);
});

test("where workers are forbidden, the main thread gives the same draws", async (t) => {
  const html = `${script}<proportion-lab ${dining}></proportion-lab>`;
  const expected = await simulated(await open(t, { html }));
  const smallest = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  for (const policy of [smallest, "require-trusted-types-for 'script'"]) {
    const host = await open(t, { html, ...under(policy) });
    assert.deepEqual(await simulated(host), expected);
    assert.equal(host.workers().length, 0);

    await host.evaluate(async () => {
      const lab = document.querySelector("proportion-lab");
      lab.remove();
      await new Promise((resolve) => setTimeout(resolve, 20));
      lab.setAttribute("seed", "2");
      document.body.append(lab);
    });
    assert.notDeepEqual(await simulated(host), expected);
  }
});
