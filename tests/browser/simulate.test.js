import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo } from "../support/controls.js";
import { pageAddress, rowsOf, settled, unfold, usePage } from "../support/page.js";

const open = usePage();
const cell = (page, id, column) => page.locator(`[data-line="${id}"] td.${column}`).innerText();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const addressHolds = (page, text) => page.waitForFunction((wanted) => location.hash.includes(wanted), text);

test("opens on the dining survey from disk, with no request", async (t) => {
  const requests = [];
  const page = await open(t, "", { prepare: (page) => page.on("request", (request) => requests.push(request.url())) });
  // The chapter's figures.
  const printed = {
    "posterior-probability": "0.0397",
    "posterior-lower+posterior-upper": "0.4267 to 0.7410",
    "predictive-set-lower+predictive-set-upper": "7 to 16",
  };
  for (const [id, text] of Object.entries(printed)) assert.equal(await cell(page, id, "exact"), text);
  for (const row of Object.values(await rowsOf(page))) {
    assert.ok(row.standardError > 0 && row.ordinary[0] <= row.ordinary[1], row.id);
  }
  assert.match(await page.locator("[data-block=posterior-figure]").textContent(), /Beta\(15\.06, 10\.56\)/);
  assert.deepEqual(
    requests.filter((url) => !/^(blob|data):/.test(url)),
    [pageAddress],
  );
});

test("successes, failures and trials are each editable", async (t) => {
  const page = await open(t, "prior=uniform&data=12/20");
  const mean = async () => (await rowsOf(page))["posterior-mean"].exact.toFixed(10);
  await field(page, "Failures").fill("18");
  assert.equal(await field(page, "Trials").inputValue(), "30");
  assert.equal(await mean(), (13 / 32).toFixed(10));
  await field(page, "Trials").fill("1,048");
  assert.equal(await mean(), (1031 / 1050).toFixed(10));
  await field(page, "Successes").fill("3 of 8");
  assert.equal(await mean(), (4 / 10).toFixed(10));
  assert.equal(await field(page, "Failures").inputValue(), "5");
});

test("the S slider is logarithmic from 10 to 10,000, and the axes hold still", async (t) => {
  const page = await open(t);
  const slider = page.getByRole("slider", { name: "Draws S" });
  const axes = () =>
    page.evaluate(() =>
      JSON.stringify(
        document
          .querySelector("proportion-lab")
          .report.panels.map(({ blocks: [figure] }) => [figure.x.domain, figure.y.domain]),
      ),
    );
  const before = await axes();
  const most = Number(await slider.getAttribute("max"));
  for (const [share, draws] of [
    [0, 10],
    [1 / 3, 100],
    [1, 10_000],
  ]) {
    await slider.fill(String(share * most));
    const { exact, standardError } = (await rowsOf(page))["posterior-probability"];
    assert.ok(Math.abs(standardError / Math.sqrt((exact * (1 - exact)) / draws) - 1) < 1e-9);
    assert.equal(await field(page, "Draws S").inputValue(), String(draws));
    assert.equal(await axes(), before);
  }
});

test("an event that no draw hit is a count, with an error that is not 0", async (t) => {
  const page = await open(t, "preset=dining&at-least=0.95&draws=10");
  await unfold(page);
  assert.match(
    await page.locator("[data-row=posterior-probability] .simulated").innerText(),
    /^0 of 10\s+±\s0\.000\d*[1-9]/,
  );
});

test("the address holds the scenario and seed, and gives the same digits, in one history entry", async (t) => {
  const page = await open(t);
  const [first, entries] = [await rowsOf(page), await page.evaluate(() => history.length)];
  await field(page, "Lower bound").fill("60%");
  await page.getByRole("button", { name: "Simulate again" }).click();
  await addressHolds(page, "seed=2");
  assert.match(page.url(), /prior=beta\(3\.06,2\.56\)&data=12\/20.*at-least=0\.6/);
  const second = await rowsOf(page);
  assert.notEqual(second["posterior-mean"].simulated, first["posterior-mean"].simulated);
  assert.deepEqual(await rowsOf(await open(t, page.url().split("#")[1])), second);
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("the views carry the scenario, and Back returns to the last one", async (t) => {
  const page = await open(t);
  await field(page, "Successes").fill("5");
  await goTo(page, "Predict");
  await page.locator("[data-block=plug-in]").waitFor();
  assert.equal(await field(page, "Successes").inputValue(), "5");
  await page.goBack();
  await page.locator("[data-panel=posterior]").waitFor();
  assert.equal(await field(page, "Successes").inputValue(), "5");
});

test("a bad value names its field, and keeps both the text and the last picture", async (t) => {
  const page = await open(t);
  const cases = [
    ["Successes", "25", /successes cannot be 25/, "12"],
    ["Shape a", "0", /shape a must be from 0\.001.*, not 0/, "3.06"],
    ["Level", "ninety", /Level: “ninety” is not a number/, "0.9"],
    ["Draws S", "2000000", /draws must be .*1,000,000, not 2000000/, "1000"],
  ];
  for (const [name, text, message, mended] of cases) {
    await field(page, name).fill(text);
    await field(page, name).blur();
    await settled(page);
    assert.match(await page.getByRole("alert").textContent(), message);
    assert.equal(await field(page, name).inputValue(), text);
    assert.equal(await field(page, name).getAttribute("aria-invalid"), "true");
    assert.equal(await cell(page, "posterior-probability", "exact"), "0.0397");
    await field(page, name).fill(mended);
    await settled(page);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("a bad link names the field and can be mended in place", async (t) => {
  const page = await open(t, "prior=beta(3,x)&data=12/20");
  assert.match(await page.getByRole("alert").innerText(), /prior: “beta\(3,x\)” needs a number in place of “x”/);
  assert.equal(await field(page, "As text").inputValue(), "beta(3,x)");
  await field(page, "As text").fill("beta(3,2)");
  assert.equal((await rowsOf(page))["posterior-mean"].exact.toFixed(10), (15 / 25).toFixed(10));
});

test("work past a budget is refused in its own panel, and the other still draws", async (t) => {
  const page = await open(t, "prior=grid(10001)&future=1000000");
  assert.match(await page.locator("[data-panel=predict]").innerText(), /at most/);
  assert.equal(await cell(page, "posterior-mean", "exact"), "0.5000");
});

test("the result is announced once, after the change", async (t) => {
  const page = await open(t);
  const status = page.locator(".lab > [role=status]");
  assert.equal(await status.textContent(), "");
  await field(page, "Successes").fill("5");
  // The 0.05 and 0.95 quantiles of Beta(8.06, 17.56) are 0.177 and 0.470.
  await status.getByText("between 18% and 47%").waitFor({ state: "attached" });
});

test("a set's error comes after the picture, and the report event has whole rows", async (t) => {
  const page = await open(t, "view=predict&data=12/20&show=predict-results");
  const { sawPending, rows } = await page.evaluate(() => {
    const lab = document.querySelector("proportion-lab");
    const error = () => lab.shadowRoot.querySelector("[data-row=predictive-set-lower] .error").textContent;
    let sawPending = false;
    const watch = new MutationObserver(() => (sawPending ||= error().endsWith("…")));
    watch.observe(lab.shadowRoot, { subtree: true, characterData: true });
    return new Promise((resolve) => {
      lab.addEventListener("report", ({ detail }) =>
        resolve({ sawPending, rows: detail.rows.map(({ source, ...row }) => row) }),
      );
      lab.scenario = { view: "predict", data: "12/20", show: "predict-results", future: "10000", draws: "10000" };
    });
  });
  assert.ok(sawPending);
  for (const { id, pending, standardError, ordinary } of rows) assert.ok(!pending && standardError > 0 && ordinary, id);
});
