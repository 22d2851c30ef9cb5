// A reader starts from the opening page and works a problem of their own. No answer may rest on what they never chose.
import assert from "node:assert/strict";
import { test } from "node:test";
import { field, goTo, menu, scenarioOf, typeIn } from "../support/controls.js";
import { press } from "../support/exports.js";
import { answerOf, assertExact, rowsOf, unfold, usePage } from "../support/page.js";

const open = usePage();
const exactly = { relative: 1e-9 };
const captionOf = (page) => page.locator(".caption").innerText();
const wordsOf = (page) => page.locator(".main").innerText();

async function load(page, text, column) {
  await page.getByText("Use your own data").click();
  const file = { name: "survey.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  if (column) await press(page, column);
  await press(page, "Use these counts");
}

test("models do not become the priors of two groups, and are there on the way back", async (t) => {
  const page = await open(t);
  await goTo(page, "Models");
  await typeIn(page, "#name", "Fair coin");
  await page.locator("#prior-form").selectOption("point");
  await typeIn(page, "#prior-p", "0.5");
  await goTo(page, "Two groups");
  await typeIn(page, "#data-successes", "45/120");
  await typeIn(page, "#data2-successes", "62/118");
  assert.equal((await rowsOf(page))["contrast-greater"].exact.toFixed(4), "0.9900");
  assert.doesNotMatch(await wordsOf(page), /Fair coin|2005|science/);
  await page.waitForURL(/62\/118/);
  await page.reload();
  await goTo(page, "Models");
  const { name, prior, data } = await scenarioOf(page);
  assert.deepEqual([name, prior, data], ["Fair coin", "point(0.5)", "12/20"]);
  await page.goBack();
  await page.locator("[data-panel=contrast]").waitFor();
  assert.equal((await scenarioOf(page)).data2, "62/118");
});

test("a loaded file starts from a uniform prior in every view, and a split leaves the whole survey alone", async (t) => {
  const page = await open(t);
  const rows = ["A", "B"].flatMap((group) => Array.from({ length: 12 }, (_, row) => `${group},${row ? "no" : "yes"}`));
  await load(page, `class,passed\n${rows.join("\n")}`, "passed");
  await assertExact(page, { "posterior-mean": 3 / 26 }, exactly);
  assert.equal(await captionOf(page), "");
  await goTo(page, "Two groups");
  await page.getByText("Using “survey.csv”.").waitFor();
  await assertExact(page, { "contrast-greater": 0.5 }, { relative: 1e-7 });
  await goTo(page, "Posterior");
  await assertExact(page, { "posterior-mean": 3 / 26 }, exactly);
});

test("a file keeps a prior that the reader chose, but not one that typed data left behind", async (t) => {
  const chosen = await open(t);
  await typeIn(chosen, "#prior-a", "5");
  await load(chosen, "yes\nno\nno");
  await assertExact(chosen, { "posterior-mean": 6 / 10.56 }, exactly);

  const page = await open(t);
  await typeIn(page, "#data-successes", "7 of 30");
  await goTo(page, "Posterior");
  await load(page, "yes\nno\nno");
  await assertExact(page, { "posterior-mean": 2 / 5 }, exactly);
});

test("equal counts lead equally, whether Categories is reached by navigation or by a link", async (t) => {
  for (const link of ["preset=exercise-7b", "view=categories"]) {
    const page = await open(t, link);
    await goTo(page, "Categories");
    for (const [index, count] of ["10", "10", "5"].entries()) await typeIn(page, `#counts-${index + 1}`, count);
    assert.match(
      await answerOf(page, "leader"),
      /^It is a tie\. A and B each have a 4\d% chance of being the largest\.$/,
    );
  }
});

test("a comparison that has no data yet says so", async (t) => {
  const page = await open(t);
  await typeIn(page, "#data-successes", "9 of 31");
  await goTo(page, "Two groups");
  assert.match(await answerOf(page, "posteriors"), /^There are no data for group\s1 yet, so it keeps its prior/);
  await goTo(page, "Categories");
  assert.match(await answerOf(page, "triangle"), /^There are no counts yet/);
  assert.match(await answerOf(page, "leader"), /A, B and C each have a 33% chance/);
});

test("an uneven prior is stated beside the answer", async (t) => {
  const poll = await open(t, "view=categories");
  for (const panel of ["leader", "contrast"]) assert.match(await answerOf(poll, panel), /Dirichlet\(2, 1, 1\)/);
  const groups = await open(t, "view=groups&prior=beta(3,2)&data=1/12&data2=1/12");
  assert.match(await answerOf(groups, "contrast"), /Beta\(3, 2\) for group 1 and Beta\(1, 1\) for group 2/);
});

test("a slider explores the example, typing leaves its words, and Start your own leaves the rest", async (t) => {
  const page = await open(t);
  await page.getByRole("slider", { name: "Successes slider" }).fill("5");
  await goTo(page, "Posterior");
  assert.match(await captionOf(page), /Example: The dining survey\s+Start your own/);
  assert.match(await wordsOf(page), /He asks 20 students, and 5 say Friday/);
  await typeIn(page, "#data-successes", "7");
  await typeIn(page, "#data-trials", "30");
  assert.doesNotMatch(await wordsOf(page), /Friday/);
  assert.match(await captionOf(page), /You are still using the prior and the hypothesis from the example/);
  await press(page, "Start your own");
  await assertExact(page, { "posterior-mean": 8 / 32 }, exactly);
  assert.equal(await captionOf(page), "");
  await goTo(page, "Categories");
  assert.doesNotMatch(await wordsOf(page), /Party/);
});

test("words that an author or a reader wrote stay", async (t) => {
  const authored = await open(t, "data=12/20&label=students who prefer Friday");
  await typeIn(authored, "#data-successes", "7");
  assert.match(await wordsOf(authored), /students who prefer Friday/);
  const page = await open(t, "view=categories");
  await typeIn(page, "#categories-1", "Bus");
  await typeIn(page, "#counts-1", "4");
  assert.equal((await scenarioOf(page)).categories, "Bus,,");
});

test("a name that spells a curve is given to no other curve", async (t) => {
  const page = await open(t, "preset=exercise-9b");
  const posteriors = page.getByRole("figure", { name: "Posteriors" }).locator("svg text");
  await posteriors.getByText("Posterior from Beta(2, 2)").waitFor();
  assert.equal((await rowsOf(page))["posterior-mean"].label, "Posterior from Beta(2, 2): mean");
  await typeIn(page, "#prior-a", "7");
  assert.doesNotMatch(await wordsOf(page), /Beta\(2, 2\)/);
});

test("a link made while stepping through rows opens with the same digits, and holds no rows", async (t) => {
  const page = await open(t, "view=update&prior=uniform");
  await load(page, "T\nT\nT\nH\nH\nH\nH\nH");
  await goTo(page, "Posterior");
  await goTo(page, "Update");
  await field(page, "Seen so far").fill("4");
  await page.waitForURL(/step=4/);
  assert.doesNotMatch(page.url(), /order/);
  const other = await open(t, page.url().split("#")[1]);
  await assertExact(other, { "posterior-mean": 2 / 6 }, exactly);
  assert.deepEqual(await rowsOf(other), await rowsOf(page));
  assert.equal(await answerOf(other, "update"), await answerOf(page, "update"));
});

test("two groups offer no import when either group's data is locked", async (t) => {
  const page = await open(t, "view=groups&lock=prior data");
  assert.equal(await page.getByText("Use your own data").count(), 0);
});

test("a student cannot rewrite homework from beside its results", async (t) => {
  for (const view of [
    "prior&ask=prior-mean",
    "models&ask=evidence",
    "table&ask=evidence",
    "accuracy&ask=ladder-10-mean",
  ]) {
    const page = await open(t, `view=${view}&prior=grid(5)&data=3/9&sizes=10&hide=nothing`);
    await unfold(page);
    assert.equal(await page.locator(".control, .running").locator("input, select, button").count(), 0, view);
    assert.equal(await page.getByRole("button", { name: /^(Use|Set it)/ }).count(), 0, view);
    assert.equal(await menu(page, "Kind of prior").count(), 0);
  }
});

test("the example's prior in other words is still the example's, and the same numbers typed are the reader's", async (t) => {
  const page = await open(t);
  await menu(page, "Kind of prior").selectOption("mean");
  await field(page, "Mean").waitFor();
  await load(page, "yes\nno\nno");
  await assertExact(page, { "posterior-mean": 2 / 5 }, exactly);
  const poll = await open(t);
  await goTo(poll, "Categories");
  await typeIn(poll, "#alpha-1", "2");
  await typeIn(poll, "#counts-1", "10");
  assert.equal((await scenarioOf(poll)).alpha, "2,1,1");
});

test("a file's words go when the next file comes, also after a reload", async (t) => {
  const page = await open(t);
  await load(page, "passed\nyes\nno\nno");
  await page.waitForURL(/passed/);
  await page.reload();
  await load(page, "smokes\nyes\nyes\nno");
  assert.match((await scenarioOf(page)).label, /smokes/);
});

test("a file follows the reader with the success that they chose, past views that they only glanced at", async (t) => {
  const page = await open(t);
  await goTo(page, "Two groups");
  await goTo(page, "Posterior");
  await press(page, "Use your own data");
  await page.getByLabel("Paste cells or type outcomes").fill("arm,smokes\nX,yes\nX,yes\nX,no\nY,no\nY,yes\nY,no\nY,no");
  await press(page, "smokes");
  await menu(page, "no counts as").selectOption({ label: "Success" });
  await page.getByText("4 successes in 7").waitFor();
  await press(page, "Use these counts");
  await goTo(page, "Categories");
  await goTo(page, "Two groups");
  await page.getByText("Using “Your own data”.").waitFor();
  const { data, data2 } = await scenarioOf(page);
  assert.deepEqual([data, data2], ["1/3", "3/4"]);
});

test("opening an example leaves the reader's two groups alone", async (t) => {
  const page = await open(t, "view=groups&data=45/120&data2=62/118");
  await press(page, "Examples");
  await page.getByRole("link", { name: "Frank’s ESP" }).click();
  await page.locator("[data-panel=table]").waitFor();
  await goTo(page, "Two groups");
  assert.equal((await scenarioOf(page)).data2, "62/118");
});

test("a new problem can begin with its successes, and asks what they are", async (t) => {
  const page = await open(t);
  await press(page, "Start your own");
  await typeIn(page, "#data-successes", "34");
  assert.equal(await page.getByRole("alert").count(), 0);
  await typeIn(page, "#data-trials", "50");
  await typeIn(page, "#label", "seeds that sprout");
  await assertExact(page, { "posterior-mean": 35 / 52 }, exactly);
  assert.match(await wordsOf(page), /What is the proportion of seeds that sprout\?/);
});
