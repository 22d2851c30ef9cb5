import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, usePage, visit } from "../support/page.js";

const open = usePage();

test("the picture", async (t) => {
  const page = await open(t);

  await t.test("colours no bar for an event that no draw hit", async () => {
    const colouredBars = () =>
      page.evaluate(() => {
        const { marks } = document.querySelector("proportion-lab").report.panels[0].blocks[0];
        const { lower, y } = marks.find(({ kind, role }) => kind === "bars" && role === "event");
        return [...lower].filter((_, index) => y[index] > 0);
      });
    await visit(page, "preset=dining&at-least=0.9&draws=400");
    assert.match(await page.locator("[data-line=posterior-probability]").innerText(), /0 of 400/);
    assert.deepEqual(await colouredBars(), []);
    await visit(page, "preset=dining&draws=400&at-least=0.6");
    assert.ok(Math.abs((await colouredBars())[0] - 0.6) < 1e-12);
  });

  await t.test("opens a long Bayes table at the likeliest value", async () => {
    await visit(page, "view=table&prior=grid(1001)&data=15/20");
    const heading = await page
      .getByRole("rowheader", { name: /^0\.750?$/ })
      .first()
      .elementHandle();
    await page.waitForFunction((cell) => {
      const [row, box] = [cell, cell.closest(".scroller")].map((element) => element.getBoundingClientRect());
      return (
        cell.closest("table").caption.textContent === "Bayes table" && row.top > box.top && row.bottom < box.bottom
      );
    }, heading);
  });

  await t.test("holds still while a drag lengthens the answer", async () => {
    await visit(page, "view=posterior&data=12/20");
    const top = async () => Math.round((await page.locator("figure .chart").boundingBox()).y);
    const before = await top();
    await page.locator("#draws-slider").hover();
    await page.mouse.down();
    await settled(page);
    await page.locator(".answer").evaluate((answer) => answer.append(" More words.".repeat(30)));
    assert.equal(await top(), before);
    await page.mouse.up();
    assert.ok((await top()) > before);
  });
});
