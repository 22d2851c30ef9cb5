import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/close.js";
import { field, scenarioOf } from "../support/controls.js";
import { rowsOf, settled, usePage } from "../support/page.js";

const open = usePage();

/** Where a value lies on the screen, from the ticks 0 and 1 under a figure. */
async function axisOf(figure) {
  const middleOf = async (text) => {
    const { x, width } = await figure.locator("text[text-anchor=middle]", { hasText: text }).first().boundingBox();
    return x + width / 2;
  };
  const [zero, one] = [await middleOf(/^0$/), await middleOf(/^1$/)];
  return (value) => zero + value * (one - zero);
}

/** Drags a handle through some values of its axis, and up by some pixels. */
async function drag(page, block, handle, values, up = 0) {
  const figure = page.locator(`[data-block=${block}]`);
  const [at, box] = [await axisOf(figure), await figure.locator(handle).boundingBox()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const value of values) {
    await page.mouse.move(value === undefined ? x : at(value), y - up, { steps: 3 });
    await settled(page);
  }
  await page.mouse.up();
  await settled(page);
}

test("the hypothesis, the interval's end and the prior are dragged on the first screen", async (t) => {
  const page = await open(t);
  await drag(page, "posterior-figure", "[data-grip=bound]", [0.6]);
  assert.equal(await field(page, "Lower bound").inputValue(), "0.6");
  // The chapter's 98% interval ends at 0.7946.
  await drag(page, "posterior-figure", "[data-grip=level] >> nth=1", [0.7946]);
  assert.equal(await field(page, "Level").inputValue(), "98%");
  await drag(page, "posterior-figure", "[data-grip=prior]", [0.3], 40);
  const [a, b] = (await scenarioOf(page)).prior.match(/[\d.]+/g).map(Number);
  assertClose(a / (a + b), 0.3, { absolute: 0.001 });
  assert.ok(a + b > 5.62);
});

test("the upper ring pushes the lower one ahead of it, on an axis that stays whole, and can be brought back", async (t) => {
  const page = await open(t, "view=prior");
  await drag(page, "prior-figure", "[data-grip=quantile] >> nth=1", [0.3, 0.9]);
  assert.equal((await scenarioOf(page)).prior, "quantiles(0.5:0.55,0.9:0.9)");
  await drag(page, "prior-figure", "[data-grip=quantile] >> nth=1", [0.3]);
  assert.equal((await scenarioOf(page)).prior, "quantiles(0.5:0.27,0.9:0.3)");
  await drag(page, "prior-figure", "[data-grip=quantile] >> nth=1", [0.8]);
  await field(page, "My best guess is").fill("55%");
  const rows = await rowsOf(page);
  assertClose([rows["prior-a"].exact, rows["prior-b"].exact], [3.06, 2.56], { absolute: 0.005 });
});

test("a weight is dragged up", async (t) => {
  const page = await open(t, "view=prior&prior=grid(3)");
  await drag(page, "prior-figure", "[data-grip=weight] >> nth=2", [undefined], 40);
  assert.ok((await rowsOf(page))["prior-mean"].exact > 0.52);
});

test("what is locked has no handle, and its line keeps its name", async (t) => {
  const page = await open(t, "view=posterior&lock=all except level");
  assert.deepEqual(await page.locator("[data-grip]").evaluateAll((all) => all.map(({ dataset }) => dataset.grip)), [
    "level",
    "level",
  ]);
  assert.equal(await page.locator("figure text", { hasText: /^p ≥ 0.75$/ }).count(), 1);
});
