import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../support/chromium.js";
import { raceCells } from "../page/race.js";
import { percentile, reached } from "../table.js";

const visits = 11;

function watchFirstReport() {
  globalThis.firstReport = new Promise((resolve) => {
    addEventListener("report", () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  });
}

async function firstResultInR() {
  const start = performance.now();
  const { WebR } = await import("/webr/webr.js");
  const webR = new WebR({ baseUrl: new URL("/webr/", location.href).href });
  await webR.init();
  await webR.evalRNumber("mean(rbeta(1000, 15.06, 10.56))");
  return performance.now() - start;
}

export default async function* ({ address }) {
  // With its usual frame rate: the shared browser's unlimited one keeps a core busy while a page loads.
  const browser = await launchChromium();
  /** In a page with empty caches, whose process is already running. */
  async function visit(path, result) {
    const page = await browser.newPage();
    await page.addInitScript(watchFirstReport);
    await page.goto(address);
    // The browser's own work on a new window would otherwise be charged to whatever opens in it.
    await page.waitForTimeout(800);
    await page.goto(address + path);
    const time = await page.evaluate(result);
    await page.close();
    return time;
  }
  const [ours, webR] = [[], []];
  while (ours.length < visits) {
    ours.push(await visit("dist/index.html", () => globalThis.firstReport));
    webR.push(await visit("", firstResultInR));
  }
  await browser.close();
  const times = { ours: percentile(ours, 0.5), webR: percentile(webR, 0.5) };
  yield {
    title: `Opening from loopback with empty caches: median milliseconds of ${visits}`,
    rows: [{ until: "the first drawn report, or result", ...raceCells(times, 1, { must: 8, goal: 12 }) }],
  };

  const size = gzipSync(readFileSync(new URL("../../../dist/index.html", import.meta.url))).length / 1000;
  const cells = { kB: size.toFixed(1), limit: 600, reached: reached(size <= 600) };
  yield { title: "Size, gzipped", rows: [{ file: "dist/index.html", ...cells }] };
}
