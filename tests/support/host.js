// Pages that stand for a book or a course site, served from this machine.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { root } from "../../wasm/toolchain/process.ts";
import { launchChromium } from "./chromium.js";

export const dist = join(root, "dist");
export const script = '<script src="proportion-lab.js"></script>';
/** Not the server's root, so that nothing can depend on where it is published. */
const base = "/any/path/";
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript" };

/** The dining survey, whose P(p ≥ 0.75) is 0.0397 by 50-digit arithmetic. */
export const dining = 'view="posterior" prior="beta(3.06,2.56)" data="12/20" at-least="0.75"';
export const diningAnswer = /0\.0397/;

/** Waits until a lab has drawn, or refused, its present scenario. */
export const drawn = (lab) => lab.locator(".layout[aria-busy=false]").waitFor({ state: "attached" });

export async function allDrawn(page) {
  const labs = await page.locator("proportion-lab").all();
  assert.ok(labs.length > 0, "the page has no lab");
  for (const lab of labs) await drawn(lab);
  return labs;
}

export const themeIs = (lab, theme) =>
  lab.locator(theme === "dark" ? ".lab.dark" : ".lab:not(.dark)").waitFor({ state: "attached" });

/**
 * One browser for a test file. Gives a function that serves `folder` for the length of a test and opens one of its
 * pages, or `html` as if it were one. Requests to anywhere else are stopped before they leave the browser.
 */
export function useHost() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  return async (test, { html, path = "host.html", folder = dist, headers = {}, prepare, ...settings }) => {
    const server = createServer((request, response) => {
      const name = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(base, "");
      const file = join(folder, name);
      const isThere = existsSync(file) && statSync(file).isFile();
      const body = name === "host.html" ? `<!doctype html>${html}` : isThere && readFileSync(file);
      response.writeHead(body ? 200 : 404, { "content-type": types[extname(name)] ?? "", ...headers });
      response.end(body || "");
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;

    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...settings });
    await context.route(
      ({ protocol, href }) => protocol.startsWith("http") && !href.startsWith(origin),
      (route) => route.abort(),
    );
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    test.after(async () => {
      await context.close();
      server.close();
      assert.deepEqual(errors, []);
    });
    await prepare?.(page);
    await page.goto(`${origin}${base}${path}`);
    return page;
  };
}
