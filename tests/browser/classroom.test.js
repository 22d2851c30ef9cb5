import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { viewNames } from "../../web/model/scenario/views.ts";
import { settled, unfold, usePage } from "../support/page.js";

const open = usePage();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openRows = (page) =>
  page.locator("[data-row] th > button").evaluateAll((labels) => labels.map((label) => label.click()));

/** Everything that can be read or heard, with every disclosure open. */
async function wordsOf(page) {
  await unfold(page);
  return page.locator(".lab").evaluate(async (lab) => {
    for (const details of lab.querySelectorAll("details")) details.open = true;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const spoken = [...lab.querySelectorAll("*")].flatMap((element) => [
      ...["title", "aria-label", "aria-valuetext", "alt", "placeholder"].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data.trim()),
    ]);
    return spoken.filter(Boolean);
  });
}

const others = [
  "view=posterior&prior=mixture(point(0.5):1,beta(10,10):1)&data=7/30&above=0.5&interval=highest&scale=odds",
  "view=prior&prior=quantiles(0.5:0.55,0.9:0.8)",
  "view=prior&prior=grid(11)",
];

for (const fragment of [...viewNames.map((view) => `view=${view}`), ...others]) {
  test(`${fragment}: each row opens to well-formed work, and nothing hidden leaks`, async (t) => {
    const page = await open(t, `${fragment}&digits=6`);
    await unfold(page);
    const cells = await page
      .locator("[data-row]")
      .evaluateAll((rows) =>
        rows.map((row) =>
          [".exact", ".simulated > span"].map((cell) => row.querySelector(cell)?.textContent.trim() ?? ""),
        ),
      );
    assert.ok(cells.length > 0);
    await openRows(page);
    await wordsOf(page);
    const works = await page.locator(".results .work").evaluateAll((all) =>
      all.map((work) => ({
        label: work.ariaLabel,
        text: work.textContent,
        errors: work.querySelectorAll("merror").length,
        answer: work.querySelector(".formula > b")?.textContent ?? "none",
        recipe: work.querySelector(".recipe")?.textContent ?? "",
      })),
    );
    assert.equal(works.length, cells.length);
    for (const [index, { label, text, errors, answer, recipe }] of works.entries()) {
      const [exact, simulated] = cells[index];
      assert.equal(errors, 0, `${label}: ${text}`);
      assert.doesNotMatch(text, /undefined|NaN|null|\\|\[object/, label);
      assert.equal(answer, exact, label);
      if (!/prior (successes|failures)/.test(label))
        assert.doesNotMatch(text, /This was given/, `${label} has no formula`);
      if (simulated) assert.match(recipe, /^\s*[A-Z].{20,} With seed 1 this gives/s, `${label} has no recipe`);
    }

    const change = async (changes) => {
      await page.evaluate((changes) => {
        const lab = document.querySelector("proportion-lab");
        lab.scenario = { ...lab.scenario, ...changes };
        return lab.updateComplete;
      }, changes);
      return wordsOf(page);
    };
    const isTelling = (text) => /\.\d{4}[1-9]/.test(text);
    const [exacts, simulateds] = [0, 1].map((column) => cells.map((cell) => cell[column]).filter(isTelling));
    const leaks = (words, secrets) => words.filter((word) => secrets.some((secret) => word.includes(secret)));
    const secrets = exacts.filter((exact) => !simulateds.includes(exact));
    assert.deepEqual(leaks(await change({ hide: "exact" }), [...secrets, "15.06"]), []);
    const hidden = await change({ hide: "posterior" });
    assert.deepEqual(leaks(hidden, [...exacts, ...simulateds, "15.06"]), []);

    // Whatever is made from draws changes with the seed.
    const reseeded = await change({ seed: "2" });
    assert.deepEqual(
      reseeded.filter((word, index) => word !== hidden[index] && word !== "2" && !/seed 2\.$/.test(word)),
      [],
    );
  });
}

test("a row opens from the keyboard, and its work follows the scenario", async (t) => {
  const page = await open(t, "view=posterior");
  await page.locator("[data-line=posterior-mean] button").focus();
  await page.keyboard.press("Enter");
  const fractions = () => page.locator(".work > p mfrac").allTextContents();
  assert.deepEqual(await fractions(), ["a′a′+b′", "15.0615.06+10.56"]);
  assert.match(await page.locator(".work").innerText(), /The first draws are (0\.\d{4}, ){6}…/);
  await page.locator("#data-successes").fill("13");
  await page.locator(".work", { hasText: "16.06" }).waitFor();
  await page.locator("[data-line=posterior-mean] button").press("Space");
  assert.equal(await page.locator(".work").count(), 0);
});

test("a reader guesses, hears no result, then sees the guess against the answer", async (t) => {
  const page = await open(t, "view=posterior&hide=posterior");
  await page.locator("#data-successes").fill("13");
  await page.locator(".lab > [role=status]", { hasText: "13 successes in 20 trials" }).waitFor({ state: "attached" });
  assert.doesNotMatch(await page.locator(".lab > [role=status]").textContent(), /chance/);
  await page.getByLabel("Your guess: Mean").fill("0.6");
  const tick = await page.locator("figure .chart text", { hasText: /^0\.4$/ }).boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y - 100);
  await press(page, "Reveal the draws");
  await page.locator("td.simulated").first().waitFor();
  assert.equal(await page.getByLabel("Your guess: Mean").inputValue(), "0.6");
  await press(page, "Reveal");
  assert.match(await page.locator("[data-line=posterior-mean] .exact").innerText(), /0\.6269\s+You guessed 0\.6/);
  assert.deepEqual(await page.locator(".chart text", { hasText: /Guess|Beta/ }).allTextContents(), [
    "Beta(16.06, 9.56)",
    "Guess 0.4",
  ]);
});

test("lecture mode enlarges type and lines, tucks the controls away and fills the screen", async (t) => {
  const page = await open(t, "view=posterior");
  const sizes = () =>
    page
      .locator("figure .chart > svg")
      .evaluate((svg) =>
        [svg.getAttribute("font-size"), svg.querySelector("[stroke-width]").getAttribute("stroke-width")].map(Number),
      );
  const before = await sizes();
  await press(page, "Teach");
  await press(page, "Lecture mode");
  await page.locator(`figure .chart > svg:not([font-size="${before[0]}"])`).waitFor();
  assert.ok((await sizes()).every((size, index) => size > 1.3 * before[index]));
  assert.ok(await page.locator("#data-trials").isHidden());
  await press(page, "Settings");
  assert.ok(await page.locator("#data-trials").isVisible());
  await press(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "End lecture");
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.equal(await page.locator(".bar").count(), 0);
});

test("axe finds nothing in shown work, a hidden lecture, the homework form or a student's sheet", async (t) => {
  const states = {
    "": (page) => unfold(page).then(() => openRows(page)),
    "lecture=on&hide=exact": settled,
    "view=posterior": (page) => press(page, "Teach"),
    "ask=posterior-mean&student=1": settled,
  };
  for (const [fragment, act] of Object.entries(states)) {
    const page = await open(t, fragment);
    await act(page);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${fragment} ${id}: ${nodes[0].html}`),
      [],
    );
  }
});
