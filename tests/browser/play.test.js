// The bar that runs the simulation. Its draws must be the very ones that the API gives for the seed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { field, scenarioOf } from "../support/controls.js";
import { press } from "../support/exports.js";
import { settled, usePage } from "../support/page.js";

const open = usePage();
const lab = await load();
const run = { draws: 400, seed: 1 };
const dining = beta(15.06, 10.56);
const [p, y] = [lab.draw(dining, run), lab.drawPredictive(dining, { trials: 20, ...run })];

const marksOf = (page, kind) =>
  page.evaluate(
    (kind) =>
      document
        .querySelector("proportion-lab")
        .report.panels.map(({ blocks: [{ marks }] }) => [...(marks.find((mark) => mark.kind === kind)?.x ?? [])]),
    kind,
  );

/** Keeps each size that is reported, and all that a screen reader is told. */
const listen = (page) =>
  page.evaluate(() => {
    const status = document.querySelector("proportion-lab").shadowRoot.querySelector(".lab > [role=status]");
    Object.assign(window, { sizes: [], heard: [] });
    addEventListener("report", ({ detail }) => window.sizes.push(detail.scenario.draws));
    new MutationObserver(() => window.heard.push(status.textContent)).observe(status, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });

test("the page opens on 100 dots, and Draw one adds the seed's next draw and tells it", async (t) => {
  const page = await open(t);
  assert.deepEqual(await marksOf(page, "pile"), [[...p.slice(0, 100)], [...y.slice(0, 100)]]);
  await press(page, "Draw one");
  await settled(page);
  assert.deepEqual(await marksOf(page, "pile"), [[...p.slice(0, 101)], [...y.slice(0, 101)]]);
  const told = RegExp(
    `^Draw 101 picked p\\s=\\s${p[100].toFixed(3)} from the posterior.*\\s${y[100]} said Friday`,
    "s",
  );
  assert.match(await page.locator(".told").innerText(), told);
  assert.equal(await page.locator(".told i.success").count(), y[100]);
  await page.locator(".lab > [role=status]").getByText(told).waitFor({ state: "attached" });

  await field(page, "Draws S").fill("400");
  await settled(page);
  assert.deepEqual(await marksOf(page, "pile"), [[], []]);
  assert.equal(await (await open(t, "view=simulate")).locator("#draws").inputValue(), "1000");
});

test("Play runs from one draw to 10,000, speeding up, and speaks only at the end", async (t) => {
  const page = await open(t);
  await listen(page);
  await press(page, "Play");
  await page.waitForFunction(() => window.sizes.at(-1) === 10_000 && window.heard.length > 0, null, {
    timeout: 120_000,
  });
  const { sizes, heard } = await page.evaluate(() => ({ sizes: window.sizes, heard: window.heard }));
  assert.deepEqual(sizes.slice(0, 3), [1, 2, 3]);
  assert.ok(sizes.every((size, index) => index === 0 || size > sizes[index - 1]));
  assert.equal(heard.length, 1);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

test("Play goes on from a pause, and stops when the reader sets the size", async (t) => {
  const page = await open(t);
  await listen(page);
  await press(page, "Play");
  await page.waitForFunction(() => window.sizes.includes(2));
  await press(page, "Pause");
  const paused = Number((await scenarioOf(page)).draws);
  await press(page, "Play");
  assert.ok(Number((await scenarioOf(page)).draws) > paused);
  await field(page, "Draws S").fill("777");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal((await scenarioOf(page)).draws, "777");
});

test("a draw falls, unless motion is reduced, and then Play goes by doubling", async (t) => {
  const page = await open(t);
  const animation = () =>
    page
      .locator(".drop")
      .first()
      .evaluate((ball) => getComputedStyle(ball).animationName);
  assert.equal(await animation(), "none");
  await press(page, "Draw one");
  await settled(page);
  assert.equal(await animation(), "drop");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
  await field(page, "Draws S").fill("50");
  await settled(page);
  await listen(page);
  await press(page, "Play");
  await page.waitForFunction(() => window.sizes.length >= 3);
  assert.deepEqual(await page.evaluate(() => window.sizes.slice(0, 3)), [1, 2, 4]);
});
