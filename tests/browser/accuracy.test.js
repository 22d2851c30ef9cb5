import assert from "node:assert/strict";
import { test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";
import { answerOf, rowsOf, settled, unfold, usePage } from "../support/page.js";

const open = usePage();
const lab = await load();
const dining = beta(15.06, 10.56);

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the ladder, the trace and the repeats agree with the draws and with theory", async (t) => {
  const page = await open(t, "view=accuracy");
  const rows = await rowsOf(page);
  const draws = lab.draw(dining, { draws: 10_000, seed: 1 });
  for (const size of [10, 500, 1000, 10_000]) {
    const simulated = draws.slice(0, size).filter((p) => p >= 0.75).length / size;
    const standardError = Math.sqrt((0.03973 * 0.96027) / size);
    assertClose(rows[`ladder-${size}-probability`], { exact: 0.03973, simulated, standardError }, { relative: 1e-4 });
  }
  assert.ok((await answerOf(page, "trace")).includes(rows["ladder-10000-probability"].simulated.toFixed(4)));

  await unfold(page);
  const cells = await page.locator("[data-block=repeats-table] tbody tr").first().locator("> *").allTextContents();
  const [size, mean, sd, , ordinary, content] = cells.map(Number);
  assertClose([size, mean, sd, content], [10, 0.0397, 0.0618, 0.76], { absolute: 0.012 });
  assert.ok(ordinary >= 0.95);

  await page.getByRole("textbox", { name: "Margin" }).fill("0.001");
  // 1.96² × 0.0397 × 0.9603 / 0.001² is 146,500.
  assert.equal((await rowsOf(page))["accuracy-draws-needed"].exact, 150_000);
});

test("the sizes, the subject and the quantity can be changed", async (t) => {
  const page = await open(t, "view=accuracy&sizes=10");
  await page.getByLabel("Sizes S").fill("100, 10");
  await page.getByLabel("Quantity").selectOption("width");
  const rows = await rowsOf(page);
  const ends = [rows["ladder-100-lower"], rows["ladder-100-upper"], rows["ladder-100-width"]];
  assertClose(ends, [{ exact: 0.4267 }, { exact: 0.741 }, { exact: 0.3143 }], { absolute: 5e-5 });
  assert.deepEqual(await page.locator("[data-block=ladder-figures] figcaption").allTextContents(), [
    "S\u00a0=\u00a010",
    "S\u00a0=\u00a0100",
  ]);

  await page.getByLabel("Draw from").selectOption("predictive");
  await page.getByLabel("Quantity").selectOption("mean");
  assertClose((await rowsOf(page))["ladder-100-mean"].exact, (20 * 15.06) / 25.62);

  await page.getByLabel("Sizes S").fill("10 0");
  await page
    .locator("#sizes-problem")
    .getByText(/A size S must be .*, not 0/)
    .waitFor();
});

test("every quantity draws all its panels, for ordinary and awkward beliefs", async (t) => {
  const page = await open(t, "view=accuracy&sizes=10");
  const subjects = [
    { prior: "beta(3,2)", of: "predictive", interval: "highest" },
    { prior: "beta(0.001,0.001)", scale: "log-odds" },
    { prior: "beta(0.001,0.001)", interval: "highest" },
    { prior: "grid(3)", scale: "odds", interval: "upper-tail" },
  ];
  for (const subject of subjects) {
    for (const quantity of ["probability", "mean", "sd", "median", "lower", "upper", "width"]) {
      const scenario = { view: "accuracy", sizes: "1,20", above: "0.5", quantity, ...subject };
      await page
        .locator("proportion-lab")
        .evaluate((element, next) => Object.assign(element, { scenario: next }) && 0, scenario);
      assert.ok(`ladder-20-${quantity}` in (await rowsOf(page)), JSON.stringify(scenario));
      await unfold(page);
      const drawn = await page.locator(".layout").innerHTML();
      assert.equal(drawn.match(/.{0,80}(NaN|undefined\.|role="alert")/)?.[0], undefined, JSON.stringify(scenario));
    }
  }
});

test("long work shows progress and is dropped for a new scenario, and too much is refused in its own panel", async (t) => {
  const page = await open(t, "view=accuracy&sizes=10");
  await page.getByLabel("Sizes S").fill("200000");
  await page.locator("progress[value]").waitFor();
  await page.getByLabel("Sizes S").fill("300000");
  assert.ok("ladder-300000-probability" in (await rowsOf(page)));
  assert.match(await page.locator("[data-panel=repeats] [role=alert]").textContent(), /at most 200,000,000/);
});

test("single draws step, play and pause", async (t) => {
  const page = await open(t, "view=accuracy&sizes=10", { prepare: (page) => page.clock.install() });
  const run = { draws: 3, seed: 1 };
  const [p, y] = [lab.draw(dining, run), lab.drawPredictive(dining, { trials: 20, ...run })];
  const assertTurn = async (turn) => {
    await settled(page);
    const start = `Draw ${turn} picks p\u00a0=\u00a0${p[turn - 1].toFixed(4)} from the posterior, and then ỹ\u00a0=\u00a0${y[turn - 1]} `;
    assert.equal((await answerOf(page, "single-draws")).slice(0, start.length), start);
  };
  await assertTurn(1);
  await press(page, "Draw one");
  await assertTurn(2);

  await press(page, "Play");
  await page
    .getByText(/^Draw 4 picks/)
    .first()
    .waitFor();
  await press(page, "Pause");
  const paused = await page.getByLabel("Draws so far").inputValue();
  await page.clock.fastForward(10_000);
  assert.equal(await page.getByLabel("Draws so far").inputValue(), paused);

  await press(page, "Start again");
  await settled(page);
  assert.equal(await page.locator(".drop").count(), 0);
});
