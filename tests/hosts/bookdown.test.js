import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { checkDarkMode, checkFits, checkKeys, copyLabInto, copyOfBook } from "../support/book.js";
import { allDrawn, diningAnswer, drawn, useHost } from "../support/host.js";
import { condaTools } from "../support/tools.js";

const cwd = copyOfBook("bookdown");
copyLabInto(join(cwd, "lab"));
condaTools("bookdown", ["r-bookdown=0.46"])("Rscript", ["-e", "bookdown::render_book()"], { cwd });
const folder = join(cwd, "_book");
const open = useHost();

test("a bookdown chapter fits, and follows the night theme", async (t) => {
  const page = await open(t, { folder, path: "index.html" });
  await checkDarkMode(page, async () => {
    await page.getByLabel("Font Settings").click();
    await page.getByRole("button", { name: "Night" }).click();
  });
  await page.getByLabel("Toggle Sidebar").click();
  await checkFits(page);
});

test("keys turn bookdown's page only outside the lab, and the next page's lab draws", async (t) => {
  const page = await open(t, { folder, path: "index.html" });
  await checkKeys(page);
  assert.equal(await page.locator(".book.with-summary").count(), 1);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/the-next-survey/);
  await drawn(page.locator("proportion-lab[view=predict]"));
});

test("include_url() frames the page", async (t) => {
  // bookdown takes a frame's address to be published elsewhere, and does not copy it.
  copyLabInto(join(folder, "lab"));
  const page = await open(t, { folder, path: "in-a-frame.html" });
  const [lab] = await allDrawn(page.mainFrame().childFrames()[0]);
  assert.match(await lab.locator(".results").innerText(), diningAnswer);
});
