import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo } from "../support/controls.js";
import { assertExact, rowsOf, settled, usePage } from "../support/page.js";

const open = usePage();

/** Lets a test reach the page's workers. `sabotage` is run on a worker with each of its replies, before the lab sees it. */
async function prepare(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        workers.push(this);
        this.addEventListener("message", (event) => window.sabotage?.(this, event));
      }
    };
  });
}

const successes = (page) => page.getByLabel("Successes", { exact: true });
const uniform = "view=posterior&prior=uniform&data=12/20";

// Each leaves the worker dead, with the job received and its answer lost.
const deaths = {
  "is ended without a word": () => {},
  "throws an error": (worker) => worker.dispatchEvent(new ErrorEvent("error")),
  "reports a crash": (worker, ticket) =>
    worker.onmessage({ data: { ticket, kind: "crash", message: "out of memory" } }),
};
const sabotage = (page, death, times) =>
  page.evaluate(`window.lost = 0; window.sabotage = (worker, event) => {
    if (event.data.kind !== "result" || lost >= ${times}) return;
    event.stopImmediatePropagation();
    worker.terminate();
    lost++;
    (${death})(worker, event.data.ticket);
  }; 0`);

for (const [name, death] of Object.entries(deaths)) {
  test(`when the worker ${name} during a job, another answers it`, async (t) => {
    const page = await open(t, uniform, { prepare });
    await sabotage(page, death, 1);
    await successes(page).fill("4");
    await page.waitForFunction("lost === 1");
    if (await page.evaluate("workers.length === 1")) await page.clock.fastForward(16_000);
    await assertExact(page, { "posterior-mean": 5 / 22 });
    assert.equal(await page.evaluate("workers.length"), 2);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("a job that ends every worker is given up with a message, and the next one is answered", async (t) => {
  const page = await open(t, uniform, { prepare });
  await sabotage(page, deaths["reports a crash"], 3);
  await successes(page).fill("4");
  assert.match(await page.getByRole("alert").innerText(), /The calculation failed: out of memory/);
  assert.equal(await successes(page).inputValue(), "4");
  await successes(page).fill("5");
  await assertExact(page, { "posterior-mean": 6 / 22 });
});

test("when a change of view is refused, the old view's report goes", async (t) => {
  const page = await open(t, "view=posterior&prior=uniform&data=1/2&future=1e7");
  assert.ok("posterior-mean" in (await rowsOf(page)));
  await goTo(page, "Predict");
  await page.getByRole("alert").waitFor();
  await settled(page);
  assert.equal(await page.locator(".panel").count(), 0);
  assert.match(await page.locator(".alerts .problem").innerText(), /Future size must be .*, not 10000000/);
});
