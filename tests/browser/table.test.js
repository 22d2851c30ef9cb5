// Expected values are the chapter's and the primer's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answerOf, assertExact, cellsOf, rowsOf, unfold, usePage } from "../support/page.js";

const open = usePage();
const column = (cells, index) => cells.map((line) => line[index]);

test("the owner's Bayes table, and the bounds of a hypothesis on it", async (t) => {
  const page = await open(t, "view=table");
  const cells = await cellsOf(page, "bayes-table");
  assert.deepEqual(cells[3], ["0.5", "0.2500", "0.1201", "0.0300", "0.3098"]);
  assert.deepEqual(cells.at(-1), ["Sum", "1", "", "0.0969", "1"]);
  await assertExact(page, { "posterior-probability": 0.6394696130086571, "posterior-at-0.6": 0.4634013257696085 });
  await page.selectOption("#hypothesis", "at-least");
  await assertExact(page, { "posterior-probability": 0.6394696130086571 + 0.30978645396873317 });
});

test("the primer's scale of likelihood, and its ranked set", async (t) => {
  const page = await open(t, "view=table&prior=grid(11)&data=7/10");
  await page.getByText("More settings").click();
  await page.selectOption("#likelihood", "relative");
  const cells = await cellsOf(page, "bayes-table", "tbody tr");
  assert.deepEqual(column(cells, 2).slice(4, 9), ["159,156", "439,188", "805,728", "1,000,000", "754,518"]);
  assert.equal(cells[7][3], "90,909.1");
  const set = await cellsOf(page, "ranked-table", "tr.picked");
  assert.deepEqual(column(set, 0), ["0.7", "0.6", "0.8", "0.5", "0.9"]);
  assert.equal(set.at(-1)[2], "0.9426");
});

test("the Bayes' box of 300 pairs picks out the observed column", async (t) => {
  const page = await open(t, "view=table&prior=discrete(0.4:2,0.5:3,0.6:5)&data=1/1");
  await page.selectOption("#box-kind", "cases");
  await page.fill("#cases", "300");
  assert.match(await answerOf(page, "box"), /24 \+ 45 \+ 90 = 159/);
  const picked = await page.locator("[data-block=box-table] td.picked").allInnerTexts();
  assert.deepEqual(picked, ["24", "45", "90", "159"]);
});

test("before any observation the box holds joint probabilities of a future sample", async (t) => {
  const page = await open(t, "view=table&prior=discrete(0.5,0.6,0.7,0.8)");
  await page.fill("#future", "3");
  assert.deepEqual((await cellsOf(page, "box-table")).at(-1), ["Sum", "0.0560", "0.2370", "0.4080", "0.2990", "1"]);
});

test("kept draws approach the posterior, and none kept is said", async (t) => {
  const page = await open(t, "view=table");
  await unfold(page);
  await page.fill("#draws", "200000");
  const rows = await rowsOf(page);
  const share = rows["posterior-at-0.6"];
  assert.equal(share.draws, rows.evidence.hits);
  assert.ok(Math.abs(share.simulated - 0.4634) < 0.015 && Math.abs(rows.evidence.simulated - 0.0969) < 0.003);

  await page.fill("#data-successes", "0 of 2000");
  assert.match(await answerOf(page, "matches"), /none is kept/);
  assert.equal((await rowsOf(page))["posterior-at-0.3"].simulated, undefined);
  // 2000 log(0.7) is past what a double holds.
  const [heading, first] = await cellsOf(page, "bayes-table");
  assert.deepEqual([heading[2], first[2]], ["Log likelihood", "−713.350"]);
});

test("a Beta prior is offered a grid", async (t) => {
  const page = await open(t, "view=table&prior=beta(2,1)&data=1/1");
  assert.match(await answerOf(page, "table"), /needs a list of values/);
  assert.equal(await page.getByRole("button", { name: "Play" }).count(), 0, "there are no draws to play");
  await page.getByRole("button", { name: "Use 11 values" }).click();
  // The prior probability from 0.45 to 0.55 is 0.55² − 0.45².
  assert.deepEqual((await cellsOf(page, "bayes-table"))[6].slice(0, 4), ["0.5", "0.1000", "0.5000", "0.0500"]);
});

test("a value that is typed twice gets one row, with both its weights", async (t) => {
  const page = await open(t, "view=table&prior=discrete(0.2:1,0.6:2,0.2:1)&data=1/1");
  assert.deepEqual(await cellsOf(page, "bayes-table", "tbody tr"), [
    ["0.2", "0.5000", "0.2000", "0.1000", "0.2500"],
    ["0.6", "0.5000", "0.6000", "0.3000", "0.7500"],
  ]);
  assert.deepEqual(await page.locator("[data-block=table-figure] figcaption").allInnerTexts(), [
    "Prior",
    "Likelihood",
    "Posterior",
  ]);
  assert.equal((await cellsOf(page, "box-table", "tbody tr")).length, 2);
});
