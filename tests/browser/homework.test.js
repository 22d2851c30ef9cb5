import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { goTo } from "../support/controls.js";
import { csvParse } from "../support/exports.js";
import { pageAddress, settled, usePage, visit } from "../support/page.js";
import { published } from "../support/published.js";

const open = usePage();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const home = "https://example.org/lab/";
const student7 = "view=posterior&prior=beta(12,20)&scale=log-odds&ask=posterior-lower&student=7";

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return csvParse(readFileSync(await download.path(), "utf8").slice(1));
}

async function marks(page, answers) {
  for (const [index, answer] of answers.entries()) await page.locator(`#answer-${index + 1}`).fill(String(answer));
  await press(page, "Check answers");
  return page.locator(".sheet [role=status]", { hasText: "right" }).innerText();
}

test("a set for 30 students has a key whose answers pass, while wrong ones fail", async (t) => {
  const page = await open(t, `home=${home}`);
  const names = ["=1+1", "<b>Zoë</b>, Jr", ...Array.from({ length: 28 }, (_, index) => `Pupil ${index}`)];
  await press(page, "Teach");
  await press(page, "Make homework");
  await page.getByText("Tick at least one question.").waitFor();
  for (const label of ["P(p ≥ 0.75), exact", "Mean, exact", "Median, simulated", "P(ỹ ≥ 10), exact"]) {
    await page.getByLabel(label, { exact: true }).first().check();
  }
  await page.getByLabel("Class size").fill(names.join("\n"));
  await page.getByLabel("n to").fill("10");
  await press(page, "Make homework");
  await page.getByText("The range of n runs backwards").waitFor();
  await page.getByLabel("n to").fill("40");
  await press(page, "Make homework");
  await page.getByText("30 links are ready.").waitFor();

  const key = await saved(page, "Save key");
  assert.deepEqual(
    key.map(({ name }) => name),
    ["'=1+1", ...names.slice(1)],
  );
  assert.equal(new Set(key.map(({ data }) => data)).size, 30);
  assert.ok(key.every(({ link }) => link.startsWith(`${home}#`) && !/Pupil|Zo/.test(link)));
  const links = await saved(page, "Save links");
  assert.deepEqual(links.columns, ["student", "name", "link"]);
  assert.deepEqual(
    links.map(({ link }) => link),
    key.map(({ link }) => link),
  );

  const [paper] = await Promise.all([page.waitForEvent("popup"), press(page, "Print key")]);
  await paper.getByText(names[1]).waitFor();
  assert.equal(await paper.locator("tbody tr").count(), 30);

  for (const row of [key[1], key[29]]) {
    const student = await open(t, row.link.split("#")[1]);
    await student.getByRole("heading", { name: `Homework for student ${row.student}` }).waitFor();
    assert.equal(await student.locator("table, figure").count(), 0);
    const [y, n] = row.data.split(" of ").map(Number);
    assert.match(await student.locator(".statement").innerText(), new RegExp(`${y} successes in ${n} trials`));
    assert.ok(Math.abs(row["posterior-mean"] - (3.06 + y) / (5.62 + n)) < 1e-12);
    const answers = ["posterior-probability", "posterior-mean", "sim:posterior-median", "predictive-probability"].map(
      (id) => Number(row[id]),
    );
    assert.equal(
      await marks(
        student,
        answers.map((answer) => answer.toFixed(3)),
      ),
      "4 of 4 right.",
    );
    const wrong = answers.with(2, Number(row["sim:posterior-median to"])).map((answer) => (answer + 0.002).toFixed(3));
    assert.equal(await marks(student, wrong), "0 of 4 right.");
  }
});

test("the printed key has every question within the paper, under headings that hold for every student", async (t) => {
  const page = await open(t, "view=check&prior=beta(3,2)&data=12/20&prior2=mean(0.3,10)&name2=Worker&digits=6");
  await press(page, "Teach");
  const boxes = await page.getByLabel(/, exact$/).all();
  for (const box of boxes) await box.check();
  await page.getByLabel("Class size").fill("Wolfeschlegelsteinhausenbergerdorff, Hubert\nBo");
  await page.getByLabel("Decimals").fill("6");
  await press(page, "Make homework");
  const [paper] = await Promise.all([page.waitForEvent("popup"), press(page, "Print key")]);
  // A4, less its margins.
  await paper.setViewportSize({ width: 700, height: 1000 });
  await paper.emulateMedia({ media: "print" });
  const headings = await paper.locator("thead th", { hasText: /^\d+\. / }).allInnerTexts();
  assert.deepEqual([boxes.length, headings.length, headings[1]], [24, 24, "2. Prior 1: P(ỹ ≤ y)"]);
  assert.ok(await paper.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const lines = await paper.locator("td:not(:nth-child(2))").evaluateAll((cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }),
  );
  assert.deepEqual([...new Set(lines)], [1], "no number is broken across lines");
  const text = await paper.locator("body").innerText();
  assert.match(text, /“Worker” is the Beta distribution with mean 0\.3 and prior sample size a \+ b = 10/);
  assert.doesNotMatch(text, /beta\(|mean\(|view:|\d\/\d/);
});

test("the maker offers only what can be marked, and shares data only by leave", async (t) => {
  const page = await open(t, "view=posterior&data=12/20&draws=100");
  await press(page, "Teach");
  await page.getByLabel("Mean, simulated").waitFor();
  assert.equal(await page.getByLabel("Probability inside the interval, simulated").count(), 0);
  await page.getByLabel("Mean, exact").check();
  await page.getByLabel("n from").fill("5");
  await page.getByLabel("n to").fill("5");
  await press(page, "Make homework");
  await page.getByText("These ranges gave different data to only 6 students.").waitFor();
  assert.equal(await page.getByRole("button", { name: "Save links" }).count(), 0);
  await page.getByLabel("Students may share data").check();
  await press(page, "Make homework");
  await page.getByText("30 links are ready, which share 6 different data sets.").waitFor();
});

test("answers that the first release saved still open", async (t) => {
  const page = await open(t, "view=prior");
  for (const [link, key] of Object.entries(published("saved-answers"))) {
    await page.evaluate((key) => localStorage.setItem(key, "posterior-mean=0.4321"), key);
    await visit(page, link);
    assert.equal(await page.locator("#answer-1").inputValue(), "0.4321", link);
  }
});

test("answers may be negative, survive a reload and print with the student's number", async (t) => {
  const page = await open(t, student7, { viewport: { width: 360, height: 740 }, hasTouch: true });
  assert.equal(await page.locator("#answer-1").getAttribute("inputmode"), null);
  assert.equal(await marks(page, ["-1.1484"]), "1 of 1 right.");
  await press(page, "Show the results");
  await page.locator("[data-line^=posterior-lower]", { hasText: "−1.1484" }).waitFor();
  await page.waitForURL(/hide=nothing/);
  await page.reload();
  await settled(page);
  assert.equal(await page.locator("#answer-1").inputValue(), "-1.1484");

  await page.emulateMedia({ media: "print" });
  for (const part of [
    "#answer-1",
    ".sheet h2:text('student 7')",
    ".statement:has-text('Beta(12, 20)')",
    "tbody th > button",
  ]) {
    assert.ok(await page.locator(part).first().isVisible(), part);
  }
  assert.equal(await page.locator(".printed").count(), 0);
  await page.goto(`${pageAddress}#${student7.replace("=7", "=8")}`);
  await page.getByText("Homework for student 8").waitFor();
  assert.equal(await page.locator("#answer-1").inputValue(), "");
});

test("another view keeps a homework's results hidden", async (t) => {
  const page = await open(t, student7);
  await goTo(page, "Simulate");
  await page.getByRole("button", { name: "Reveal", exact: true }).waitFor();
  await page.locator(".guess").first().waitFor();
  assert.equal(await page.locator(".sheet").count(), 0);
});

test("homework works where storage throws, and an embedded lab never reaches for it", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.reaches = 0;
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          globalThis.reaches++;
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    });
  const page = await open(t, student7, { prepare });
  assert.equal(await marks(page, ["-1.1484"]), "1 of 1 right.");
  assert.ok((await page.evaluate(() => globalThis.reaches)) > 0);

  await page.evaluate(() => {
    globalThis.reaches = 0;
    document.querySelector("main").innerHTML =
      '<proportion-lab view="posterior" data="1/2" ask="posterior-mean"></proportion-lab>';
  });
  assert.equal(await marks(page, ["1/2"]), "1 of 1 right.");
  assert.equal(await page.evaluate(() => globalThis.reaches), 0);
});
