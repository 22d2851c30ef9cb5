import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, usePage } from "../support/page.js";

const open = usePage();
const twoFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

for (const block of ["leader-figure", "leader-results"])
  test(`${block}, out of view during a drag, is drawn once it is seen or the drag ends`, async (t) => {
    const page = await open(t, "view=categories");
    const shown = page.locator(`[data-block=${block}]`);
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
