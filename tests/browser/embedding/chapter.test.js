import assert from "node:assert/strict";
import { test } from "node:test";
import { allDrawn, dining, drawn, script, useHost } from "../../support/host.js";

const open = useHost();
const lab = (attributes = dining, children = "") => `<proportion-lab ${attributes}>${children}</proportion-lab>`;
const twenty = Array.from({ length: 20 }, (_, index) => lab(`id="lab${index}" view="posterior" data="${index}/20"`));

test("twenty labs share one worker, start nearest the viewport, and all draw without scrolling", async (t) => {
  const host = await open(t, {
    html: `<style>proportion-lab { display: block; margin: 0; height: 1000px; overflow: hidden }</style>${twenty.join("")}<script>
      var order = [];
      addEventListener("report", ({ target }) => order.push(Number(target.id.slice(3))));
      scrollTo(0, lab12.offsetTop + 100);</script>${script}`,
  });
  await host.waitForFunction("order.length === 20");
  const order = await host.evaluate("order");
  assert.equal(order[0], 12);
  const distances = order.map((index) => Math.abs(index - 12));
  assert.deepEqual(
    distances,
    distances.toSorted((one, other) => one - other),
  );
  assert.equal(host.workers().length, 1);
  await host.emulateMedia({ media: "print" });
  assert.equal(await host.locator("figure .chart > svg:visible").count(), 20);
});

test("printing starts the labs that are still waiting for an idle moment", async (t) => {
  const host = await open(t, { html: `<script>requestIdleCallback = () => {}</script>${script}${twenty.join("")}` });
  await drawn(host.locator("#lab0"));
  assert.equal(await host.locator("#lab19 .layout").count(), 0);
  await host.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await allDrawn(host);
});

test("removed labs are collected and their worker ends; a moved or restored one goes on", async (t) => {
  const host = await open(t, { html: `${script}${twenty.slice(0, 3).join("")}<div style="height: 9999px"></div>` });
  await allDrawn(host);
  const [worker] = host.workers();
  await host.evaluate(() => document.body.append(...document.querySelectorAll("proportion-lab")));
  await host.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
  assert.deepEqual(host.workers(), [worker]);

  const closed = worker.waitForEvent("close");
  await host.evaluate(() => {
    const [kept, ...others] = document.querySelectorAll("proportion-lab");
    const waiting = document.body.appendChild(document.createElement("proportion-lab"));
    others[0].setAttribute("draws", "1000000");
    Object.assign(window, { kept, gone: [...others, waiting].map((each) => new WeakRef(each)) });
    queueMicrotask(() => document.body.replaceChildren());
  });
  await closed;
  for (let tries = 0; await host.evaluate("gone.some((each) => each.deref())"); tries++) {
    assert.ok(tries < 20, "a removed lab is still in memory");
    await host.requestGC();
  }

  await host.evaluate('kept.setAttribute("data", "2/8"); document.body.append(kept)');
  await allDrawn(host);
  assert.match(await host.locator(".story").innerText(), /2 successes in 8/);
});

test("loaded twice beside RequireJS, it leaves the host's address, storage, globals and network alone", async (t) => {
  const requests = [];
  const host = await open(t, {
    html: `<link rel="icon" href="data:,"><script>
      var touched = [];
      var define = Object.assign(() => touched.push("define"), { amd: {} });
      var require = () => touched.push("require");
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "history"])
        Object.defineProperty(window, name, { get: () => touched.push(name) });
      var before = Object.getOwnPropertyNames(window);
      </script>${script}${lab()}${script}${lab()}`,
    path: "host.html#section",
    prepare: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  const [first, second] = await allDrawn(host);
  await first.getByRole("button", { name: "Simulate again" }).click();
  await first.getByRole("status").filter({ hasText: "simulation gives 0.0" }).waitFor({ state: "attached" });
  assert.equal(await second.evaluate(({ report }) => report.scenario.seed), 1);

  const added = await host.evaluate("Object.getOwnPropertyNames(window).filter((name) => !before.includes(name))");
  assert.deepEqual(
    added.filter((name) => !/^(lit[A-Z]|reactiveElement|__playwright)/.test(name)),
    [],
  );
  assert.deepEqual(await host.evaluate("[touched, document.cookie, location.hash]"), [[], "", "#section"]);
  const files = requests.filter((address) => address.startsWith("http")).map((address) => address.split("/").pop());
  assert.deepEqual([...new Set(files)], ["host.html", "proportion-lab.js"]);
  assert.equal(host.workers().length, 1);
});

test("children stand in where scripts or WebAssembly are missing; with none, it says what is missing", async (t) => {
  const html = `${script}${lab(dining, "<b>A still figure</b>")}${lab(dining, "\n <noscript>No scripts</noscript>\n")}`;
  const working = await open(t, { html });
  await allDrawn(working);
  assert.equal(await working.getByText("A still figure").isVisible(), false);

  const noScripts = await open(t, { html, javaScriptEnabled: false });
  assert.ok(await noScripts.getByText("A still figure").isVisible());

  for (const settings of [
    { headers: { "content-security-policy": "script-src 'self'; worker-src blob:" } },
    { prepare: (page) => page.addInitScript("delete window.WebAssembly; delete window.Worker") },
  ]) {
    const host = await open(t, { html, ...settings });
    const [withChildren, without] = await host.locator("proportion-lab").all();
    assert.match(await without.getByRole("alert").innerText(), /needs WebAssembly/);
    await withChildren.locator("slot:not(.waiting)").waitFor({ state: "attached" });
    assert.ok(await host.getByText("A still figure").isVisible());
    assert.equal(await withChildren.locator("[role=alert], input").count(), 0);
  }
});

test("the sample chapter draws every lab, with the numbers that its text quotes, at 320 px", async (t) => {
  const host = await open(t, { path: "chapter.html", viewport: { width: 320, height: 600 } });
  const [, posterior, , predict] = await allDrawn(host);
  assert.equal(await host.getByRole("alert").count(), 0);
  // From SciPy's beta(33, 16) and betabinom(12, 33, 16).
  assert.match(await posterior.locator(".results").innerText(), /0\.1232.*0\.5603\sto\s0\.7785/s);
  assert.match(await predict.locator(".results").innerText(), /0\.6412/);
  assert.equal(await host.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("when the browser kills the shared worker, another takes its place", async (t) => {
  const spy =
    "<script>Worker = class extends Worker { constructor(...args) { super(...args); window.worker = this } }</script>";
  const host = await open(t, { html: `${spy}${script}${lab()}` });
  const [only] = await allDrawn(host);
  await host.evaluate("worker.terminate()");
  await only.getByLabel("Successes", { exact: true }).fill("5");
  await only.locator(".story", { hasText: "5 successes in 20" }).waitFor();
  assert.equal(await only.getByRole("alert").count(), 0);
});
