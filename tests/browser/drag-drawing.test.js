import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, usePage } from "../support/page.js";

const open = usePage();
const twoFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

for (const block of ["contrast-figure", "contrast-results"])
  test(`${block}, out of view during a drag, is drawn once it is seen or the drag ends`, async (t) => {
    const page = await open(t, "view=categories");
    const shown = page.locator(`[data-block=${block}] :is(.chart, table)`);
    const picture = async () => {
      await twoFrames(page);
      await twoFrames(page);
      return shown.innerHTML();
    };
    const slider = await page.locator("#draws-slider").boundingBox();
    const moveTo = async (share) => {
      await page.mouse.move(slider.x + share * slider.width, slider.y + slider.height / 2);
      await settled(page);
    };

    const before = await picture();
    await moveTo(0.1);
    await page.mouse.down();
    await moveTo(0.2);
    assert.equal(await picture(), before);
    await page.mouse.up();
    const released = await picture();
    assert.notEqual(released, before);

    await page.mouse.down();
    await moveTo(0.9);
    await shown.evaluate((element) => element.scrollIntoView());
    assert.notEqual(await picture(), released);
  });

test("during a drag a long table fills its box, and afterwards it is whole and has not moved", async (t) => {
  const page = await open(t, "view=table&prior=grid(101)&data=2/9");
  const box = page.locator("[data-block=bayes-table] .scroller");
  const rowsInSight = async () => {
    await twoFrames(page);
    return box.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const isInSight = (row) =>
        row.getBoundingClientRect().bottom > top + 5 && row.getBoundingClientRect().top < bottom - 5;
      const rows = [...element.querySelector("tbody").rows].filter(isInSight);
      return rows.map((row) => ({
        cells: [...row.cells].map((cell) => cell.textContent),
        y: row.getBoundingClientRect().y,
      }));
    });
  };
  const slider = await page.locator("#data-successes-slider").boundingBox();
  await page.mouse.move(slider.x + 0.25 * slider.width, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + 0.55 * slider.width, slider.y + slider.height / 2, { steps: 4 });
  await settled(page);
  assert.equal(await page.locator("#data-successes").inputValue(), "5");

  const during = await rowsInSight();
  assert.ok((await box.locator("tbody tr").count()) < 40);
  assert.ok(during.length > 10 && during.every(({ cells }) => cells.length === 5));
  const atHalf = (rows) => rows.find(({ cells }) => cells[0] === "0.5");
  // C(9, 5) / 2^9
  assert.equal(atHalf(during).cells[2], "0.2461");
  await page.mouse.up();
  const after = atHalf(await rowsInSight());
  assert.deepEqual(after.cells, atHalf(during).cells);
  assert.ok(Math.abs(after.y - atHalf(during).y) < 3, `it moved from ${atHalf(during).y} to ${after.y}`);
  assert.equal(await box.locator("tbody tr").count(), 101);
});
