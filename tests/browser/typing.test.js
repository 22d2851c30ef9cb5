// What a reader types is neither lost nor changed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, menu, scenarioOf, typeIn } from "../support/controls.js";
import { press } from "../support/exports.js";
import { allDrawn, useHost } from "../support/host.js";
import { answerOf, settled, unfold, usePage } from "../support/page.js";

const open = usePage();
const openHost = useHost();
const messagesOf = (page) => page.locator(":is(.control, .running) .problem").allInnerTexts();

test("any two of successes, failures and trials, in either order, settle the third", async (t) => {
  const counts = { successes: "7", failures: "23", trials: "30" };
  for (const first of Object.keys(counts)) {
    for (const second of Object.keys(counts).filter((part) => part !== first)) {
      const page = await open(t, "view=posterior");
      for (const part of [first, second]) await typeIn(page, `#data-${part}`, counts[part]);
      assert.equal((await scenarioOf(page)).data, "7/30", `${first}, then ${second}`);
    }
  }
});

test("bad text leaves the scenario as it was before the typing began", async (t) => {
  const cases = [
    ["#data-failures", "-3", /^Failures: “-3” is not a whole number/],
    ["#data-failures", "2.3", /^Failures: “2.3” is not a whole number/],
    ["#data-successes", "5o", /^Successes: “5o” is not a number/],
    ["#prior-a", "5o", /^Shape a: “5o” is not a number/],
  ];
  const stated = (scenario) => Object.entries(scenario).filter(([, text]) => text);
  for (const [selector, text, message] of cases) {
    const page = await open(t, "view=posterior");
    const before = await scenarioOf(page);
    await typeIn(page, selector, text);
    assert.deepEqual(stated(await scenarioOf(page)), stated(before));
    assert.equal(await page.locator(selector).inputValue(), text);
    assert.match((await messagesOf(page)).join(), message);
    assert.match(await answerOf(page, "posterior"), /between 43% and 74%.*a 4% chance/);
  }
});

test("arrowing through a menu and back changes nothing", async (t) => {
  const page = await open(t, "view=table&prior=beta(2,9)&above=0.25");
  for (const key of [...Array(8).fill("ArrowDown"), ...Array(8).fill("ArrowUp")]) {
    const { prior } = await scenarioOf(page);
    await page.locator("#prior-form").press(key);
    await page.waitForFunction((old) => document.querySelector("proportion-lab").scenario.prior !== old, prior);
  }
  for (const key of [...Array(3).fill("ArrowDown"), ...Array(5).fill("ArrowUp"), "ArrowDown", "ArrowDown"])
    await menu(page, "Hypothesis").press(key);
  const { prior, above } = await scenarioOf(page);
  assert.deepEqual([prior, above], ["beta(2,9)", "0.25"]);

  const box = await open(t, "preset=primer-box");
  for (const key of ["ArrowUp", "ArrowDown"]) await menu(box, "The cells hold").press(key);
  assert.equal((await scenarioOf(box)).cases, "300");
});

test("a size with a thousands comma is not taken for two sizes", async (t) => {
  const page = await open(t, "view=accuracy&sizes=10,500");
  assert.equal(await page.locator("#sizes").inputValue(), "10, 500");
  await typeIn(page, "#sizes", "6,200");
  assert.match((await messagesOf(page)).join(), /could hold 6200, or 6 and 200/);
  assert.equal((await scenarioOf(page)).sizes, "10,500");
  await typeIn(page, "#sizes", "10, 1,200");
  assert.equal((await scenarioOf(page)).sizes, "10,1200");
});

test("every bad field gets a message, in the page's own words", async (t) => {
  const page = await open(t, "view=posterior&data=12/20&above=0.5");
  const typed = { draws: "0", "prior-a": "-1", "prior-b": "0", "data-successes": "25", above: "25", level: "95" };
  for (const [id, text] of Object.entries(typed)) await typeIn(page, `#${id}`, text);
  const expected = [
    /^Prior: shape a must be .*, not -1\..* shape b must be .*, not 0\./,
    /^Data: successes cannot be 25,/,
    /^Lower bound must be from 0 to 1, not 25\. Did you mean 25%\?$/,
    /^Level must be between 0 and 1, not 95\. Did you mean 95%\?$/,
    /^The number of draws must be .*, not 0\./,
  ];
  const messages = await messagesOf(page);
  assert.equal(messages.length, expected.length);
  for (const [index, pattern] of expected.entries()) assert.match(messages[index], pattern);
});

test("a message from the core keeps its signs", async (t) => {
  const page = await open(t, "prior=moments(0.5,0.1)");
  await typeIn(page, "#prior-b", "0.5");
  assert.match((await messagesOf(page)).join(), /mean × \(1 − mean\)/);
});

test("a bad field that is out of sight freezes nothing, and is one click away", async (t) => {
  const page = await open(t, "view=categories&counts=1,2,3");
  await unfold(page);
  await typeIn(page, "#shares", "0.5 0.6 0.7");
  await page.evaluate(() => scrollTo(0, 0));
  await typeIn(page, "#counts-1", "40");
  assert.match(await answerOf(page, "triangle"), /counts 40, 2 and 3/);
  assert.ok((await page.locator(".stale-notice p").boundingBox()).y < 768);
  await press(page, "Show me");
  assert.equal(await page.locator("#shares:focus").count(), 1);
});

test("a bad field outlasts its panel", async (t) => {
  const page = await open(t, "view=categories&counts=1,2,3");
  await unfold(page);
  await typeIn(page, "#shares", "0.5 0.6 0.7");
  await goTo(page, "Posterior");
  await goTo(page, "Categories");
  assert.equal(await page.locator("#shares").inputValue(), "0.5 0.6 0.7");
  await page.locator("#shares").fill("0.5 0.3 0.2");
  await settled(page);
  assert.equal(await page.locator("[data-panel=density] #shares").inputValue(), "0.5 0.3 0.2");
});

test("a lab whose only open controls are inline or folded can be reset", async (t) => {
  for (const names of ['view="prior" lock="all except at"', 'view="posterior" lock="all except quantile"']) {
    const page = await openHost(t, {
      html: `<script src="proportion-lab.js"></script><proportion-lab ${names}></proportion-lab>`,
    });
    await allDrawn(page);
    assert.equal(await page.getByRole("button", { name: "Reset" }).count(), 1, names);
  }
});

test("a bad value that is carried to a view with no field for it keeps its words and the picture", async (t) => {
  const page = await open(t);
  await typeIn(page, "#level", "7");
  await goTo(page, "Check");
  assert.match(await page.getByRole("alert").innerText(), /^Level must be between 0 and 1, not 7/);
  assert.match(await answerOf(page, "prior-check"), /do not conflict/);
});
