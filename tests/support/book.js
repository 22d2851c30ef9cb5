// What every real host must do with the dining survey.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "../../wasm/toolchain/process.ts";
import { allDrawn, diningAnswer, dist, drawn, themeIs } from "./host.js";
import { outputOf, scratchFolder } from "./tools.js";

/** A copy of a book in tests/hosts/books, to render in. */
export function copyOfBook(name) {
  const folder = scratchFolder();
  cpSync(join(root, "tests/hosts/books", name), folder, { recursive: true });
  return folder;
}

export const copyLabInto = (folder) => outputOf(process.execPath, [join(dist, "command.mjs"), "--copy", folder]);

/** The node_modules of a new folder with these packages. Hosts load them from a CDN, which tests must not. */
export function npmPackages(...packages) {
  const folder = scratchFolder();
  outputOf("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", ...packages]);
  return join(folder, "node_modules");
}

export async function checkFits(page) {
  for (const width of [1366, 320]) {
    await page.setViewportSize({ width, height: 768 });
    const [first] = await allDrawn(page);
    assert.match(await first.locator(".results").innerText(), diningAnswer);
    assert.equal(await page.locator("proportion-lab [role=alert]").count(), 0);
    await page.waitForFunction(() =>
      [...document.querySelectorAll("proportion-lab")].every((lab) => {
        const { left, right } = lab.getBoundingClientRect();
        const isWhole = left >= 0 && right <= innerWidth && lab.scrollWidth <= lab.clientWidth + 1;
        return isWhole && right - left > Math.min(600, 0.75 * innerWidth);
      }),
    );
  }
}

export async function checkDarkMode(page, darken) {
  const labs = await allDrawn(page);
  for (const lab of labs) await themeIs(lab, "light");
  await darken();
  for (const lab of labs) await themeIs(lab, "dark");
}

/** These keys, pressed in the lab's controls, change the lab and leave the reader where they are. */
export async function checkKeys(page, lab = page.locator("proportion-lab").first()) {
  await drawn(lab);
  const address = page.url();
  await lab.getByLabel("Draws S slider").press("ArrowRight");
  const field = lab.getByLabel("Draws S", { exact: true });
  assert.ok(Number(await field.inputValue()) > 1000);
  await field.fill("");
  await field.pressSequentially("sf/");
  await field.press("ArrowRight");
  // Long enough for a page to begin to turn.
  await setTimeout(500);
  assert.equal(page.url(), address);
  assert.equal(await field.inputValue(), "sf/");
  assert.ok(await field.evaluate((input) => input.matches(":focus")));
  await field.blur();
}
