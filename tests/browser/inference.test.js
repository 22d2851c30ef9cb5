import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf, settled, unfold, usePage } from "../support/page.js";

// The views prior, posterior and predict. Expected values are the books' or closed forms.

const open = usePage();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const priorOf = (page) => page.evaluate(() => document.querySelector("proportion-lab").scenario.prior);

async function expectExact(page, places, expected) {
  const rows = await rowsOf(page);
  for (const [id, value] of Object.entries(expected))
    assert.equal(rows[id].exact.toFixed(places), value.toFixed(places), id);
}

test("two quantiles give the book's Beta, and one click takes its rounded shapes", async (t) => {
  const page = await open(t, "view=prior&prior=uniform");
  await menu(page, "Kind of prior").selectOption("quantiles");
  await field(page, "1st value").fill("0,55");
  await field(page, "2nd value").fill("80%");
  await expectExact(page, 2, { "prior-a": 3.06, "prior-b": 2.56 });
  await field(page, "2nd value").fill("0.4");
  await settled(page);
  assert.match(await page.getByRole("alert").textContent(), /quantile/);
  await field(page, "2nd value").fill("0.8");
  await page.getByRole("button", { name: "Use the rounded shapes, Beta(3.06, 2.56)" }).click();
  assert.equal(await priorOf(page), "beta(3.06,2.56)");
});

test("changing the form of a Beta prior keeps its shapes", async (t) => {
  const page = await open(t, "view=prior&prior=beta(3,7)");
  for (const [form, text] of [
    ["mean", "mean(0.3,10)"],
    ["mode", "mode(0.25,10)"],
    ["moments", "moments(0.3,0.1382)"],
  ]) {
    await menu(page, "Kind of prior").selectOption(form);
    await page.waitForFunction((wanted) => location.hash.includes(wanted), text);
    await expectExact(page, 1, { "prior-a": 3, "prior-b": 7 });
  }
});

test("discrete priors and mixtures are typed by their parts", async (t) => {
  const page = await open(t, "view=prior&prior=discrete(0.5:1)");
  await field(page, "A value and its weight on each line").fill("0.25\t4\n0,5 1\n");
  await expectExact(page, 10, { "prior-mean": 0.3 });
  await menu(page, "Kind of prior").selectOption("mixture");
  await field(page, "Weight").last().fill("3");
  await expectExact(page, 10, { "prior-mean": (0.3 + 3 * 0.5) / 4 });
});

test("the calculators answer exercise 5, and the gallery sets the prior", async (t) => {
  const page = await open(t, "view=prior&prior=beta(6,3)&at-least=0.2&at-most=0.6");
  await expectExact(page, 4, { "prior-probability": 0.3142 });
  await unfold(page);
  await page.getByRole("button", { name: "Use Beta(0.5, 0.5)" }).click();
  await field(page, "At values").fill("0.5, 1.5");
  await field(page, "At probabilities").fill("0.1, 1.5");
  const tenth = Math.sin(Math.PI / 20) ** 2;
  await expectExact(page, 10, {
    "prior-density-0.5": 2 / Math.PI,
    "prior-density-1.5": 0,
    "prior-quantile-0.1": tenth,
  });
  assert.equal((await rowsOf(page))["prior-quantile-1.5"].exact, null);
});

test("strict and inclusive ends differ for a discrete prior", async (t) => {
  const page = await open(t, "view=posterior&prior=grid(11)&at-least=0.3");
  await expectExact(page, 10, { "posterior-probability": 8 / 11 });
  await menu(page, "Hypothesis").selectOption("above");
  await expectExact(page, 10, { "posterior-probability": 7 / 11 });
});

test("each kind of interval, on a curve whose quantile is a square root", async (t) => {
  const page = await open(t, "view=posterior&prior=beta(2,1)");
  const kinds = { "equal-tailed": [0.05, 0.95], "lower-tail": [0, 0.9], "upper-tail": [0.1, 1], highest: [0.1, 1] };
  for (const [kind, [lower, upper]] of Object.entries(kinds)) {
    await menu(page, "Interval").selectOption(kind);
    await expectExact(page, 7, {
      "posterior-lower": Math.sqrt(lower),
      "posterior-upper": Math.sqrt(upper),
      "posterior-mode": 1,
    });
  }
});

test("a U shape has a highest-density region in two pieces", async (t) => {
  const page = await open(t, "view=posterior&prior=jeffreys&interval=highest");
  const end = Math.sin((0.45 * Math.PI) / 2) ** 2;
  await expectExact(page, 7, {
    "posterior-lower": 0,
    "posterior-upper": end,
    "posterior-lower-2": 1 - end,
    "posterior-upper-2": 1,
  });
});

test("the odds and the log-odds", async (t) => {
  const page = await open(t, "view=posterior&prior=beta(12,20)&scale=log-odds");
  await expectExact(page, 6, { "posterior-lower": -1.148436, "posterior-upper": 0.073029 });
  await menu(page, "Scale").selectOption("odds");
  await expectExact(page, 6, { "posterior-lower": 0.317132, "posterior-upper": 1.075762, "posterior-mean": 12 / 19 });
  await field(page, "Shape b").fill("1");
  assert.equal((await rowsOf(page))["posterior-mean"].exact, null);
  assert.match(await page.locator(".reason").first().innerText(), /Mean does not exist/);
});

test("tiny shapes keep their log-odds", async (t) => {
  const page = await open(t, "view=posterior&prior=beta(0.001,0.001)&scale=log-odds&draws=10000");
  const { exact, simulated, standardError } = (await rowsOf(page))["posterior-lower"];
  assert.equal(exact.toFixed(1), "-2302.6");
  assert.ok(standardError < 50 && Math.abs(simulated - exact) < 4 * standardError);
});

test("prediction from the posterior and from the prior, with the full table", async (t) => {
  const page = await open(t, "view=predict&preset=dining&future-at-least=6&future-at-most=15");
  await expectExact(page, 4, { "predictive-probability": 0.8877 });
  await unfold(page);
  assert.equal(await page.locator("[data-block=predictive-table] tbody tr").count(), 21);
  assert.equal(await page.locator("[data-block=predictive-table] tbody tr.picked").count(), 10);
  await menu(page, "Predict from").selectOption("prior");
  await field(page, "Future size").fill("1 000 000");
  await expectExact(page, 2, { "prior-predictive-mean": (1e6 * 3.06) / 5.62 });
});
