import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkKeys, copyLabInto } from "../support/book.js";
import { launchChromium } from "../support/chromium.js";
import { drawn, themeIs } from "../support/host.js";
import { condaTools, scratchFolder } from "../support/tools.js";

const { env } = condaTools("jupyter", ["jupyterlab=4", "anywidget"]);
const [, recipe] = /### Jupyter\n\n```python\n(.*?)```/s.exec(
  readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8"),
);

function notebookOf(...sources) {
  const cells = sources.map((source) => ({
    cell_type: "code",
    source,
    metadata: {},
    outputs: [],
    execution_count: null,
  }));
  const kernelspec = { name: "python3", display_name: "Python 3", language: "python" };
  return JSON.stringify({ cells, metadata: { kernelspec }, nbformat: 4, nbformat_minor: 4 });
}

/** Starts JupyterLab in a folder that is also its home, with its news and updates off. Gives its address. */
function serveFrom(t, cwd) {
  const offline = [
    "news_url=None",
    "extension_manager=readonly",
    "check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const settings = [...offline, "expose_app_in_browser=True"].map((setting) => `--LabApp.${setting}`);
  const server = spawn("jupyter-lab", ["--no-browser", "--allow-root", "--ip=127.0.0.1", ...settings], {
    cwd,
    env: { ...env, HOME: cwd },
  });
  const ended = once(server, "exit");
  t.after(() => server.kill() && ended);
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (text) => {
      log += text;
      const [address] = /http:\/\/127\.0\.0\.1:\d+\/lab\?token=\w+(?=\s)/.exec(log) ?? [];
      if (address) resolve(new URL(address));
    });
    ended.then(() => reject(new Error(log)), reject);
  });
}

test("the manual's recipe works in JupyterLab", async (t) => {
  const cwd = scratchFolder();
  copyLabInto(cwd);
  writeFileSync(join(cwd, "lab.ipynb"), notebookOf(recipe, 'lab.scenario = {"view": "posterior", "data": "5/9"}'));
  const { origin, search } = await serveFrom(t, cwd);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1366, height: 1400 } });
  page.setDefaultTimeout(120_000);
  await page.route(
    ({ protocol, href }) => protocol.startsWith("http") && !href.startsWith(origin),
    (route) => route.abort(),
  );
  await page.goto(`${origin}/lab/tree/lab.ipynb${search}`);
  await page.waitForFunction(
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
  );
  const command = (...args) => page.evaluate((each) => window.jupyterapp.commands.execute(...each).then(Boolean), args);

  await command("notebook:run-cell-and-select-next");
  const lab = page.locator("proportion-lab");
  await lab.locator(".story", { hasText: "12 successes in 20" }).waitFor();
  await command("notebook:run-cell");
  await lab.locator(".story", { hasText: "5 successes in 9" }).waitFor();
  await drawn(lab);

  await themeIs(lab, "light");
  await command("apputils:change-theme", { theme: "JupyterLab Dark" });
  await themeIs(lab, "dark");

  await checkKeys(page);
  // To the notebook, B adds a cell.
  await lab.getByRole("button", { name: "Reset" }).press("b");
  assert.equal(await page.locator(".jp-Cell").count(), 2);
});
