// Expected values are sums of the predictive tables in tests/cases/chapter.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answerOf, assertExact, usePage } from "../support/page.js";

const open = usePage();
const cases = JSON.parse(readFileSync(new URL("../cases/chapter.json", import.meta.url)));
const sumOf = (name, ...range) =>
  cases
    .find((each) => each.name === name)
    .expect.slice(...range)
    .reduce((total, value) => total + value);

test("the owner's prior agrees with the data, and the worker's conflicts", async (t) => {
  const page = await open(t, "view=check");
  assert.match(await answerOf(page, "prior-check"), /do not conflict/);
  await assertExact(page, {
    "posterior-check-lower-tail": sumOf("Table 7.2", 0, 13),
    "posterior-check-upper-tail": sumOf("Table 7.2", 12),
    "posterior-check-observed": sumOf("Table 7.2", 12, 13),
  });
  await page.fill("#prior-a", "2.07");
  await page.fill("#prior-b", "7.32");
  assert.match(
    await answerOf(page, "prior-check"),
    /data conflict\. The prior gives a 3% chance of 12 or more successes/,
  );
  await assertExact(page, { "prior-check-tail": sumOf("7.6 worker's prior predictive", 12) });
});

test("a tail of exactly 0.05 is no conflict", async (t) => {
  const page = await open(t, "view=check&prior=uniform&data=0/19");
  assert.match(await answerOf(page, "prior-check"), /do not conflict/);
  await page.fill("#data-trials", "20");
  assert.match(await answerOf(page, "prior-check"), /data conflict/);
  await assertExact(page, { "prior-check-tail": 1 / 21 });
});

test("each prior is checked, and the picture reaches a count far in a tail", async (t) => {
  const page = await open(t, "view=check&prior=uniform&prior2=beta(340,660)&data=692/1048");
  await assertExact(page, { "prior-check-tail": 357 / 1049 });
  assert.match(await answerOf(page, "prior-check2"), /data conflict/);
  const [lower, upper] = await page.evaluate(
    () => document.querySelector("proportion-lab").report.panels[2].blocks[0].x.domain,
  );
  assert.ok(lower < 356 && upper > 692);
});

test("data that the prior rules out still gets its prior check", async (t) => {
  const page = await open(t, "view=check&prior=point(0)&data=1/3");
  await assertExact(page, { "prior-check-tail": 0 });
  assert.match(await page.locator("[data-panel=posterior-check] [role=alert]").innerText(), /cannot happen/);
});
