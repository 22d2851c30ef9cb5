import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { assertClose } from "../support/close.js";
import { scenarioOf } from "../support/controls.js";
import { press } from "../support/exports.js";
import { rowsOf, usePage } from "../support/page.js";

const open = usePage();
const start = "view=posterior&prior=beta(3.06,2.56)&data=0/0";
const pathOf = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));
const says = (page, text) => page.locator(".finding", { hasText: text }).waitFor();
const pick = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
const box = (page) => page.getByLabel("Paste cells or type outcomes");

async function drop(page, name) {
  const make = ([bytes, name]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  };
  const dataTransfer = await page.evaluateHandle(make, [[...readFileSync(pathOf(name))], name]);
  await page.locator(".panel").first().dispatchEvent("drop", { dataTransfer });
}

async function type(page, text) {
  await page.getByRole("button", { name: "Use your own data" }).press("Enter");
  await box(page).fill(text);
}

/** Takes the counts once the dialog says so, and gives the scenario. */
async function use(page, summary) {
  await says(page, summary);
  await press(page, "Use these counts");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  return scenarioOf(page);
}

test("a dropped file shows its rows and counts before they are used, and the link holds only the counts", async (t) => {
  const page = await open(t, start);
  await drop(page, "data/typed-loosely.csv");
  await page.getByText("Row 1: Dining survey, spring term").waitFor();
  assert.equal(await page.locator(".import-grid tbody tr").count(), 8);
  assert.equal((await scenarioOf(page)).data, "0/0");
  assert.equal((await use(page, "12 successes in 20 trials.")).order, "10110101101100110101");
  assertClose((await rowsOf(page))["posterior-mean"].exact, 15.06 / 25.62, { relative: 1e-12 });
  await page.waitForURL(/data=12\/20/);
  assert.doesNotMatch(page.url(), /order/);
});

test("a workbook chosen by keyboard asks for its sheet", async (t) => {
  const page = await open(t, start);
  // Listening starts in the background, so it must come well before the key that opens the chooser.
  const chooser = page.waitForEvent("filechooser");
  await type(page, "");
  await page.keyboard.press("Tab");
  await page.locator("input[type=file]:focus").waitFor({ state: "attached" });
  await page.keyboard.press("Space");
  await (await chooser).setFiles(pathOf("workbooks/two-sheets.xlsx"));
  await says(page, "Which sheet holds the data?");
  await press(page, "typed.csv");
  await press(page, "friday");
  assert.equal((await use(page, "3 successes in 4 trials. 1 missing value was left out.")).data, "3/4");
});

test("ambiguous data cannot be used until the reader answers, and an answer can be undone", async (t) => {
  const page = await open(t, start);
  await drop(page, "data/which-is-success.csv");
  await says(page, "Which value is a success?");
  assert.equal(await page.getByRole("button", { name: "Use these counts" }).count(), 0);
  await press(page, "pepperoni");
  await says(page, "8 successes in 20");
  await pick(page, "cheese counts as", "Success");
  await says(page, "12 successes in 20");
  await press(page, "Undo my last choice");
  await says(page, "8 successes in 20");

  await drop(page, "data/which-column.csv");
  await says(page, "Which column holds the outcomes?");
  await pick(page, "Role of owns_mac", "Outcome");
  assert.equal((await use(page, "13 successes in 20")).data, "13/20");
});

test("a long heading is shown whole, in a dialog that axe passes and a phone can hold", async (t) => {
  const page = await open(t, start, { viewport: { width: 360, height: 740 } });
  const heading = "Would you rather eat out on a Friday than on any other day of the week?";
  await type(page, `Survey\n\nid,${heading}\n1,yes\n2,maybe\n3,no\n4,yes`);
  await says(page, "What does “maybe” count as?");
  const isWhole = (cell) => cell.scrollWidth <= cell.clientWidth;
  assert.ok(await page.getByRole("columnheader", { name: heading }).evaluate(isWhole));
  assert.ok(await page.getByRole("dialog").evaluate(isWhole));
  await page.evaluate(axe.source);
  assert.deepEqual(
    (await page.evaluate(() => axe.run({ fromShadowDom: ["proportion-lab", ".import"] }))).violations,
    [],
  );
  await pick(page, "maybe counts as", "Left out");
  await says(page, "2 successes in 3 trials. 1 missing value was left out.");
  await pick(page, "maybe counts as", "Failure");
  await says(page, "2 successes in 4 trials.");
});

test("each kind of question is answered with one button", async (t) => {
  const page = await open(t, start);
  await type(page, "");
  const cases = [
    ["Nein\nJa\nJa", ["It is data", "Ja"], "2 successes in 3"],
    ["id,vegan\n1,x\n2,\n3,\n4,x\n5,", ["x", "Yes, count it as a failure"], "2 successes in 5"],
    ['id,days\n1,"Fri, Sat"\n2,Fri\n3,Sun\n4,Sun', ["Yes, count each of them", "Fri"], "2 successes in 4"],
    ["defective,made\n0,50\n1,50\n0,50", ["made"], "1 success in 150"],
    ["answer,count\nyes,12\nno,8\nGesamt,20", ["Yes, set aside"], "12 successes in 20"],
    ["id,a\n,Response\n11,Fri\n12,Sat\n13,Sat", ["Fri", "It is a heading"], "1 success in 3"],
  ];
  for (const [text, answers, summary] of cases) {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    for (const answer of answers) await press(page, answer);
    await says(page, summary);
  }
});

test("answers about one paste are not applied to the next", async (t) => {
  const page = await open(t, start);
  await type(page, "colour\nred\nblue\nred");
  await press(page, "It is a heading");
  await press(page, "red");
  await says(page, "2 successes in 3");
  await box(page).fill("red\nblue\nred\nred\nblue");
  await press(page, "red");
  await says(page, "3 successes in 5");
});

test("roles are picked on the columns", async (t) => {
  const page = await open(t, "view=groups");
  await type(page, "variant,visitors,conversions\nA,1000,50\nB,1200,65");
  await pick(page, "Role of conversions", "Number of successes");
  await says(page, "Does a column give the number of trials?");
  await pick(page, "Role of visitors", "Number of failures");
  await says(page, "50 of 1,050 in A");
  await pick(page, "Role of visitors", "Number of trials");
  const { data, data2 } = await use(page, "50 of 1,000 in A, and 65 of 1,200 in B.");
  assert.deepEqual([data, data2], ["50/1000", "65/1200"]);

  const sides = await open(t, "view=groups");
  await type(sides, "drug,placebo\nyes,no\nyes,yes\nno,no\nyes,");
  await pick(sides, "Role of drug", "Outcome");
  await sides.locator(".import-grid .picked").first().waitFor();
  await pick(sides, "Role of placebo", "Outcome");
  await says(sides, "3 of 4 in drug, and 1 of 3 in placebo.");
});

test("rows that a filter hides are owned up to, also in a lecture", async (t) => {
  const page = await open(t, `${start}&lecture=on`);
  await drop(page, "workbooks/filtered.xlsx");
  await page.getByText("The sheet has 2 hidden rows").waitFor();
});

test("an edited count stands until the reader asks for the file's again", async (t) => {
  const page = await open(t, start);
  await type(page, "HTHH");
  await use(page, "3 successes in 4");
  await page.getByLabel("Trials", { exact: true }).fill("9");
  await page.getByText("is loaded, but this view is not using it").waitFor();
  await press(page, "Use your own data");
  assert.equal((await use(page, "3 successes in 4")).data, "3/4");
});

test("a worked example's wording gives way, and labels from a file stay text", async (t) => {
  const page = await open(t, "view=posterior");
  await type(page, "<i>q</i>\n<img src=x>\n<u>b</u>\n<img src=x>");
  await press(page, "It is a heading");
  await pick(page, "<img src=x> counts as", "Success");
  await says(page, "2 successes in 3");
  assert.equal(await page.locator("img[src=x], proportion-lab u").count(), 0);
  await use(page, "2 successes in 3");
  await page.getByRole("heading", { name: "cases where “<i>q</i>” is <img src=x>" }).first().waitFor();
});

test("a file that cannot be read says why, and leaves the scenario alone", async (t) => {
  const page = await open(t, start);
  await drop(page, "workbooks/old-format.xls");
  await says(page, "Save it as CSV");
  assert.equal((await scenarioOf(page)).data, "0/0");
});

const paste = (page, times) =>
  box(page).evaluate((box, times) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "yes\nno\nno\nno\n".repeat(times));
    return !box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, times);

test("a long reading shows its progress and can be cancelled, and a million pasted rows stay out of the box", async (t) => {
  const page = await open(t, start);
  await type(page, "");
  await paste(page, 3_500_000);
  await page.locator(".verdict progress[value]").waitFor();
  await press(page, "Cancel");
  assert.equal(await page.locator(".verdict").innerText(), "");
  assert.ok(await paste(page, 250_000));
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
  await press(page, "passed");
  await says(page, "Which column names the groups?");
  await press(page, "class");
  await says(page, "2 of 3 in A, and 0 of 2 in B. One other group is not compared. 1 missing value was left out.");
  await page.getByRole("combobox", { name: "Group 1" }).selectOption({ label: "C" });
  const { data, data2, name, name2 } = await use(page, "1 of 1 in C");
  assert.deepEqual([name, data, name2, data2], ["C", "1/1", "B", "0/2"]);
});

test("categories fill the counts and names, with a prior of their own length", async (t) => {
  const page = await open(t, "view=categories");
  await type(page, 'way,count\nbus,120\n"car, shared",300\nwalk,5\nbike,7');
  const { counts, categories } = await use(page, "432 observations in 4 categories.");
  assert.deepEqual([counts, categories], ["120, 300, 5, 7", "bus,car; shared,walk,bike"]);
  assert.ok(Object.keys(await rowsOf(page)).length > 0);
  assert.equal(await page.getByRole("alert").count(), 0);
  await press(page, "Use your own data");
  for (const way of ["bus", "walk", "bike"]) {
    await pick(page, `${way} counts as`, "Left out");
    await says(page, { bus: "in 3 categories", walk: "in 2 categories", bike: "not 1." }[way]);
  }
});

test("a column that may be the trials is asked about, and is then no category", async (t) => {
  const page = await open(t, "view=categories");
  await type(page, "study y n\n1 3 10\n2 5 12\n3 4 9");
  await says(page, "Does a column give the number of trials?");
  await press(page, "n");
  assert.equal((await use(page, "31 observations in 2 categories.")).counts, "12, 19");
});

test("rows that may be running totals are asked about", async (t) => {
  const page = await open(t, start);
  await type(page, "successes,trials\n1,1\n1,2\n2,3\n2,5");
  await says(page, "Should rows 2, 3, 4 be set aside");
  await press(page, "Yes, set aside");
  assert.equal((await use(page, "2 successes")).data, "2/5");
});

test("named categories keep their priors, and other categories do not inherit them", async (t) => {
  const page = await open(t, "view=categories&categories=Bus,Car,Bike&alpha=5,2,1");
  await type(page, "bike car bike bus bike car");
  const { counts, alpha } = await use(page, "6 observations");
  assert.deepEqual([counts, alpha], ["1, 2, 3", "5,2,1"]);
  await type(page, "red blue red green");
  assert.equal((await use(page, "4 observations")).alpha, "");
});

test("named groups keep their places", async (t) => {
  const page = await open(t, "view=groups&name=placebo&name2=drug&prior2=beta(9,1)");
  await type(page, "arm,yes,no\ndrug,7,3\nplacebo,4,6");
  await says(page, "4 of 10 in placebo, and 7 of 10 in drug.");
});

test("stepping follows the order of the rows", async (t) => {
  const page = await open(t, "view=update&prior=uniform");
  await type(page, "TTTHHHHH");
  await use(page, "5 successes in 8");
  await page.getByLabel("Seen so far", { exact: true }).fill("3");
  await page.locator(".answer", { hasText: "Beta(1, 4)" }).first().waitFor();
});
