import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/close.js";
import { answerOf, rowsOf, settled, unfold, usePage } from "../support/page.js";

// The views groups and categories. Expected values are from tests/cases or closed forms.

const open = usePage();
const field = (within, name) => within.getByRole("textbox", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const press = (page, name) => page.getByRole("button", { name }).click();

async function expectRows(page, expected, absolute = 1e-8) {
  const rows = await rowsOf(page);
  const exact = Object.fromEntries(Object.values(rows).map((row) => [row.id, row.exact]));
  assertClose(exact, expected, { absolute });
  return rows;
}

test("two groups: exercises 19 and 20, typed in", async (t) => {
  const page = await open(t, "view=groups");
  await field(page, "Level").fill("95%");
  await expectRows(page, { "contrast-lower": 0.051031864, "contrast-upper": 0.101084462, "group-1-mean": 265 / 1762 });
  await field(page.getByRole("group", { name: "Data: 2005" }), "Successes").fill("306 of 651");
  await field(page.getByRole("group", { name: "Data: group 2" }), "Successes").fill("300 of 705");
  const rows = await expectRows(page, { "contrast-greater": 0.049857679, "contrast-lower": -0.097156244 });
  // The scatter shows the very draws behind the table.
  assert.match(await answerOf(page, "joint"), new RegExp(`In ${rows["contrast-greater"].hits} of 1,000 pairs`));
});

test("two groups: every scale, the margin and the Bayes factor", async (t) => {
  const page = await open(t, "view=groups&prior=uniform");
  await page.getByText("More settings").click();
  await field(page, "Margin").fill("0.1");
  await expectRows(page, { "contrast-within": 0.19, "contrast-upper": 1 - Math.sqrt(0.1), "shared-factor": 1 });
  await menu(page, "Scale").selectOption("ratio");
  await expectRows(page, {
    "contrast-within": 0.19,
    "contrast-lower": 0.1,
    "contrast-upper": 10,
    "contrast-mean": null,
  });
  await field(page.getByRole("group", { name: "Data: group 1" }), "Successes").fill("3/4");
  await field(page.getByRole("group", { name: "Data: group 2" }), "Successes").fill("1/5");
  await expectRows(page, { "separate-factor": 2.1 });
  assert.match(await answerOf(page, "shared"), /2\.1 times as likely under different proportions.*weak evidence/);
});

test("two groups: a ratio that does not exist leaves the other panels", async (t) => {
  const page = await open(t, "view=groups&prior=grid(11)&prior2=grid(11)&contrast=ratio");
  assert.match(await page.getByRole("alert").textContent(), /The ratio does not exist/);
  await expectRows(page, { "group-2-mean": 0.5 });
  await menu(page, "Scale").selectOption("difference");
  await expectRows(page, { "contrast-equal": 1 / 11, "contrast-greater": 5 / 11 });
});

test("categories: every part of exercise 24", async (t) => {
  const page = await open(t, "view=categories");
  assert.match(await answerOf(page, "triangle"), /Dirichlet\(55, 19, 30\)/);
  await unfold(page);
  await field(page, "Shares").fill("0.5 0.3 0.2");
  await field(page, "Level").fill("0.95");
  await menu(page, "Scale").selectOption("odds-ratio");
  const oddsRatio = { "contrast-median": 5.109072, "contrast-lower": 2.40008, "contrast-upper": 11.256845 };
  await expectRows(page, { ...oddsRatio, "prior-density": 3, "share-2-mean": 19 / 104 }, 5e-7);
  await menu(page, "Compare").selectOption("Party B");
  await expectRows(page, { "contrast-median": 1 / 5.109072 }, 5e-7);
  await menu(page, "Ask about").selectOption("prior");
  // A Gamma(2) variable tops two exponential ones with probability 1 - 2/4 + 1/9.
  await expectRows(page, { "leader-1": 11 / 18, "leader-3": 7 / 36, "share-1-mean": 0.5 });
});

test("categories can be added, named and removed", async (t) => {
  const page = await open(t, "view=categories&counts=0,5&alpha=0.5");
  await expectRows(page, { "share-2-mean": 5.5 / 6 });
  await press(page, "Add a category");
  await field(page, "Count for C").fill("1,000");
  await field(page, "Category 3").pressSequentially("<b>By bus</b>");
  await menu(page, "With").selectOption("3");
  const rows = await expectRows(page, { "share-3-mean": 1000.5 / 1006.5, "contrast-mean": -1000 / 1006.5 });
  assert.equal(rows["leader-3"].label, "P(largest share for <b>By bus</b>)");
  await press(page, "Remove the last");
  await expectRows(page, { "contrast-mean": -5 / 6 });
});

test("categories: bad lists say what is wrong, and can be mended in place", async (t) => {
  const page = await open(t, "view=categories&counts=1,2,3,4&alpha=2,1,1");
  assert.match(await page.getByRole("alert").textContent(), /alpha has 3 items, but there are 4 categories/);
  await press(page, "Use a uniform prior");
  await expectRows(page, { "share-4-mean": 5 / 14 });
  await unfold(page);
  await field(page, "Shares").fill("0.5 0.5 0.5 0.5");
  await settled(page);
  assert.match(await page.getByRole("alert").textContent(), /the sum of the shares must be 1, not 2/);
  assert.equal(await field(page, "Shares").inputValue(), "0.5 0.5 0.5 0.5");
});
