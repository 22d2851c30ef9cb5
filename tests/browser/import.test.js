import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { assertClose } from "../support/close.js";
import { rowsOf, usePage } from "../support/page.js";

const open = usePage();
const start = "view=posterior&prior=beta(3.06,2.56)&data=0/0";
const pathOf = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));
const scenarioOf = (page) => page.evaluate(() => document.querySelector("proportion-lab").scenario);
const says = (page, text) => page.locator(".finding", { hasText: text }).waitFor();
const pick = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });

async function drop(page, name) {
  const make = ([bytes, name]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  };
  const dataTransfer = await page.evaluateHandle(make, [[...readFileSync(pathOf(name))], name]);
  await page.locator(".chart").first().dispatchEvent("drop", { dataTransfer });
}

async function type(page, text) {
  await page.getByText("Use your own data").press("Enter");
  await page.getByLabel("Paste cells or type outcomes").fill(text);
}

test("a dropped file gives the right posterior, and the link holds only its counts", async (t) => {
  const page = await open(t, start);
  await drop(page, "data/typed-loosely.csv");
  await says(page, "12 successes in 20 trials.");
  assertClose((await rowsOf(page))["posterior-mean"].exact, 15.06 / 25.62, { relative: 1e-12 });
  assert.equal((await scenarioOf(page)).order, "10110101101100110101");
  await page.waitForURL(/data=12\/20/);
  assert.doesNotMatch(page.url(), /order/);
  await page.getByText("1 row not read as data").click();
  await page.getByText("Row 1: Dining survey, spring term").waitFor();
});

test("a workbook chosen by keyboard asks for its sheet", async (t) => {
  const page = await open(t, start);
  await type(page, "");
  await page.keyboard.press("Tab");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Space")]);
  await chooser.setFiles(pathOf("workbooks/two-sheets.xlsx"));
  await says(page, "Which sheet holds the data?");
  await pick(page, "Sheet", "typed.csv");
  await says(page, "3 successes in 4 trials. Left out as missing: 1.");
  assert.equal((await scenarioOf(page)).data, "3/4");
});

test("ambiguous data changes nothing until the reader answers", async (t) => {
  const page = await open(t, start);
  await drop(page, "data/which-is-success.csv");
  await says(page, "Which value is a success?");
  assert.equal((await scenarioOf(page)).data, "0/0");
  await pick(page, "pepperoni counts as", "Success");
  await says(page, "8 successes in 20");
  await pick(page, "cheese counts as", "Success");
  await says(page, "12 successes in 20");

  await drop(page, "data/which-column.csv");
  await says(page, "Which column holds the outcomes?");
  await pick(page, "Outcomes", "owns_mac");
  await says(page, "13 successes in 20");
  assert.equal((await scenarioOf(page)).data, "13/20");
});

test("a stray value can be left out or counted", async (t) => {
  const page = await open(t, start);
  await type(page, "yes\nmaybe\nno\nyes");
  await says(page, "What does “maybe” count as?");
  await page.evaluate(axe.source);
  assert.deepEqual(
    (await page.evaluate(() => axe.run({ fromShadowDom: ["proportion-lab", ".import"] }))).violations,
    [],
  );
  await pick(page, "maybe counts as", "Left out");
  await says(page, "2 successes in 3 trials. Left out as missing: 1.");
  await pick(page, "maybe counts as", "Failure");
  await says(page, "2 successes in 4 trials.");
});

test("an edited count stands until the reader asks for the file's again", async (t) => {
  const page = await open(t, start);
  await type(page, "HTHH");
  await says(page, "3 successes in 4");
  await page.getByLabel("Trials", { exact: true }).fill("9");
  assert.equal((await scenarioOf(page)).data, "3/9");
  await page.getByRole("button", { name: "Use these counts" }).click();
  assert.equal((await scenarioOf(page)).data, "3/4");
});

test("a worked example's wording gives way, and labels from a file stay text", async (t) => {
  const page = await open(t, "view=posterior");
  await type(page, "<i>q</i>\n<img src=x>\n<u>b</u>\n<img src=x>");
  await pick(page, "<img src=x> counts as", "Success");
  await says(page, "2 successes in 3");
  await page.getByRole("heading", { name: "cases where “<i>q</i>” is <img src=x>" }).first().waitFor();
  assert.equal(await page.locator("img[src=x], proportion-lab u").count(), 0);
});

test("a file that cannot be read says why, and leaves the scenario alone", async (t) => {
  const page = await open(t, start);
  await drop(page, "workbooks/old-format.xls");
  await says(page, "Save it as CSV");
  assert.equal((await scenarioOf(page)).data, "0/0");
});

test("a million pasted rows stay out of the text box", async (t) => {
  const page = await open(t, start);
  await type(page, "");
  const isTakenOver = await page.getByLabel("Paste cells or type outcomes").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "yes\nno\nno\nno\n".repeat(250_000));
    return !box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  assert.ok(isTakenOver);
  await says(page, "250,000 successes in 1,000,000 trials.");
});

test("a workbook is read where workers are forbidden and RequireJS is present", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.Worker = undefined;
      window.define = Object.assign(() => window.reportError(new Error("RequireJS was called")), { amd: {} });
    });
  const page = await open(t, start, { prepare });
  await drop(page, "workbooks/notes-and-survey.xlsx");
  await says(page, "12 successes in 20");
});

test("locked data offers no import", async (t) => {
  const page = await open(t, `${start}&lock=data`);
  assert.equal(await page.getByText("Use your own data").count(), 0);
});

test("a grouping column fills the two groups, and any two can be compared", async (t) => {
  const page = await open(t, "view=groups");
  await type(page, "id,class,sex,passed\n1,A,F,yes\n2,B,F,no\n3,A,M,no\n4,C,M,yes\n5,B,F,no\n6,A,F,yes\n7,,M,no");
  await says(page, "Which column names the groups?");
  await pick(page, "Groups", "class");
  await says(page, "2 of 3 in A, and 0 of 2 in B. Not compared: 1 other group. Left out as missing: 1.");
  await page.getByRole("combobox", { name: "Group 1" }).selectOption({ label: "C" });
  await says(page, "1 of 1 in C");
  const { data, data2, name, name2 } = await scenarioOf(page);
  assert.deepEqual([name, data, name2, data2], ["C", "1/1", "B", "0/2"]);
});

test("categories fill the counts and names, with a prior of their own length", async (t) => {
  const page = await open(t, "view=categories");
  await type(page, 'way,count\nbus,120\n"car, shared",300\nwalk,5\nbike,7');
  await says(page, "432 observations in 4 categories.");
  const { counts, categories } = await scenarioOf(page);
  assert.deepEqual([counts, categories], ["120, 300, 5, 7", "bus,car; shared,walk,bike"]);
  assert.ok(Object.keys(await rowsOf(page)).length > 0);
  assert.equal(await page.getByRole("alert").count(), 0);
  for (const way of ["bus", "walk", "bike"]) {
    await pick(page, `${way} counts as`, "Left out");
    await says(page, { bus: "in 3 categories", walk: "in 2 categories", bike: "is 1, but" }[way]);
  }
  assert.equal((await scenarioOf(page)).counts, "300, 7");
});

test("named categories keep their priors, and other categories do not inherit them", async (t) => {
  const page = await open(t, "view=categories&categories=Bus,Car,Bike&alpha=5,2,1");
  await type(page, "bike car bike bus bike car");
  await says(page, "6 observations");
  const { counts, alpha } = await scenarioOf(page);
  assert.deepEqual([counts, alpha], ["1, 2, 3", "5,2,1"]);
  await page.getByLabel("Paste cells or type outcomes").fill("red blue red green");
  await says(page, "4 observations");
  assert.equal((await scenarioOf(page)).alpha, "");
});

test("named groups keep their places", async (t) => {
  const page = await open(t, "view=groups&name=placebo&name2=drug&prior2=beta(9,1)");
  await type(page, "arm,yes,no\ndrug,7,3\nplacebo,4,6");
  await says(page, "4 of 10 in placebo, and 7 of 10 in drug.");
});

test("stepping follows the order of the rows", async (t) => {
  const page = await open(t, "view=update&prior=uniform");
  await type(page, "TTTHHHHH");
  await says(page, "5 successes in 8");
  await page.getByLabel("Seen so far", { exact: true }).fill("3");
  await page.locator(".answer", { hasText: "Beta(1, 4)" }).first().waitFor();
});
