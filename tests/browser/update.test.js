// Expected values are the chapter's, or fractions of Beta shapes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answerOf, assertExact, cellsOf, settled, usePage } from "../support/page.js";

const open = usePage();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the dining survey adds up, and its mean is a weighted average", async (t) => {
  const page = await open(t, "view=update");
  assert.deepEqual(await cellsOf(page, "counts-table", "tbody tr"), [
    ["Prior", "3.06", "2.56"],
    ["Data", "12", "8"],
    ["Posterior", "15.06", "10.56"],
  ]);
  await assertExact(page, {
    "prior-mean": 3.06 / 5.62,
    "prior-weight": 5.62 / 25.62,
    "data-weight": 20 / 25.62,
    "sample-proportion": 0.6,
    "posterior-mean": 15.06 / 25.62,
    "posterior-lower": 0.4266788068586337,
  });
});

test("batches can be added, reordered, pooled and removed", async (t) => {
  const page = await open(t, "view=update");
  const posteriors = async () => (await cellsOf(page, "batches-table", "tbody tr")).map((line) => line[2]);
  await press(page, "Add a batch");
  await page.fill("#batch2", "8 of 20");
  assert.deepEqual(await posteriors(), ["Beta(15.06, 10.56)", "Beta(23.06, 22.56)"]);
  await press(page, "Move batch 2 earlier");
  assert.deepEqual(await posteriors(), ["Beta(11.06, 14.56)", "Beta(23.06, 22.56)"]);
  await press(page, "Pool the batches");
  await assertExact(page, { "posterior-a": 23.06, "posterior-b": 22.56 });
  assert.equal(await page.inputValue("#data-trials"), "40");
  await press(page, "Add a batch");
  await press(page, "Remove batch 1");
  await assertExact(page, { "posterior-a": 3.06, "sample-proportion": null });
});

test("a bad batch is explained and kept, though the pooled counts would pass", async (t) => {
  const page = await open(t, "view=update&data=1/2,0/10");
  await page.fill("#batch1", "5/3");
  await settled(page);
  assert.match(await page.locator("#data-problem").innerText(), /successes cannot be 5, because there are only 3/);
  assert.equal(await page.inputValue("#batch1"), "5/3");
});

test("stepping follows the order of the observations", async (t) => {
  const page = await open(t, "view=update&prior=uniform&data=3/5&order=00111");
  await press(page, "Back one batch");
  for (const [a, b] of [
    [1, 2],
    [1, 3],
    [2, 3],
  ]) {
    await press(page, "Next observation");
    await assertExact(page, { "posterior-a": a, "posterior-b": b, "posterior-mean": a / (a + b) });
  }
  assert.match(await answerOf(page, "update"), /^Observation 3 is a success/);
  assert.equal(await page.locator("[data-block=order]").count(), 0);
  await press(page, "Next batch");
  await assertExact(page, { "posterior-a": 4, "posterior-b": 3 });
});

test("an order that does not fit the counts is not used, and the page says so", async (t) => {
  const page = await open(t, "view=update&data=2/4&order=1110&step=2");
  await assertExact(page, { "posterior-a": 2, "posterior-b": 2 });
  assert.match(await page.locator("[data-block=order]").innerText(), /does not fit/);
});

test("several priors of any kind share the data, by stage or by prior", async (t) => {
  const page = await open(t, "view=update&prior=beta(2,2)&name=Weak&prior2=discrete(0.25:4,0.5:1)&data=5/10");
  await press(page, "Add a prior");
  await page.fill("#prior3-a", "20");
  await page.fill("#name3", "<b>Keen</b>");
  const esp = 0.5130260521042084;
  await assertExact(page, { "posterior-mean": 0.5, "posterior2-mean": 0.25 + 0.25 * esp, "posterior3-mean": 25 / 31 });
  const captions = () => page.locator("[data-block=update-figures] figcaption").allInnerTexts();
  assert.deepEqual(await captions(), ["Priors", "Posteriors"]);

  await page.selectOption("#group-by", "prior");
  await press(page, "Remove prior 2");
  const cells = await cellsOf(page, "update-table", "tbody tr");
  assert.deepEqual(await captions(), ["Weak", "<b>Keen</b>"]);
  assert.deepEqual(cells[1].slice(0, 4), ["Weak, after", "Beta(7, 7)", "0.5000", "0.1291"]);
  await assertExact(page, { "posterior2-mean": 25 / 31 });
});

test("one observation can be added, and an order is drawn only where it is known", async (t) => {
  const page = await open(t, "view=update&prior=uniform");
  const dots = () =>
    page.locator(".sample i").evaluateAll((all) => all.map((dot) => Number(dot.matches(".success"))).join(""));
  const plotted = async () => {
    await settled(page);
    return page.evaluate(() => [
      ...document
        .querySelector("proportion-lab")
        .report.panels.at(-1)
        .blocks[0].marks.find(({ kind }) => kind === "line").x,
    ]);
  };
  for (const name of ["Add a failure", "Add a success", "Add a failure"]) await press(page, name);
  await assertExact(page, { "posterior-a": 2, "posterior-b": 3 });
  assert.deepEqual([await dots(), await plotted()], ["010", [0, 1, 2, 3]]);

  await page.fill("#data-successes", "2 of 5");
  assert.deepEqual([await plotted(), await dots()], [[0, 5], "11000"]);
  await press(page, "Back one observation");
  assert.match(await answerOf(page, "update"), /^Suppose that so far/);
});
