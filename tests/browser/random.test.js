import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFragment } from "../../web/model/scenario/link.ts";
import { viewNames } from "../../web/model/scenario/views.ts";
import { pageAddress, unfold, usePage } from "../support/page.js";
import { awkwardWords, inputsOf, randomScenario, seeds } from "../support/random-scenarios.js";
import { debris } from "../support/report-faults.js";
import { openWork, whatIsShown } from "../support/shown.js";

const open = usePage();

async function soundlyShown(page, about) {
  const { markup, rows, ...shown } = await page.evaluate(whatIsShown);
  const at = markup.search(debris);
  assert.equal(at, -1, `${about} shows ${markup.slice(Math.max(0, at - 200), at + 50)}`);
  return shown;
}

test("random scenarios are drawn or refused, with nothing broken in the page", async (t) => {
  const page = await open(t, "view=prior");
  for (const seed of seeds(viewNames.length)) {
    const fragment = writeFragment(randomScenario(seed));
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = hash;
        }),
      fragment,
    );
    const { answers, alerts } = await soundlyShown(page, fragment);
    assert.ok(answers.length + alerts.length > 0, fragment);
    await page.evaluate(openWork);
    await soundlyShown(page, fragment);
  }
});

const typed = ["0", "1", "2", "7", "20", "0.5", "0.05", "0.999", "1e9", "0.001", "", "-1", "x", ...awkwardWords];
const keys = ["ArrowLeft", "ArrowRight", "ArrowDown", "Home", "PageUp", "Enter", "Backspace", "3"];
/** These leave the page, or go on changing it by themselves. */
const avoided = /^(share|teach|play|print|copy|save|svg|png|csv|download|choose|import|use my|open)/i;

/** Does one thing that a reader might, without waiting for the last to be answered. Says what it did. */
async function act(page, { pick, uniform }) {
  const kinds = "input:not([type=file]), textarea, select, button, summary, .term, .chart";
  const selector = uniform() < 0.08 ? "footer nav a" : pick([`.controls :is(${kinds})`, `.layout :is(${kinds})`]);
  const target = pick(await page.locator(selector).filter({ visible: true, hasNotText: avoided }).elementHandles());
  if (!target) return "nothing";
  const [kind, name] = await target.evaluate((one) => {
    one.scrollIntoView({ block: "center" });
    one.focus();
    return [one.type || one.localName, one.ariaLabel ?? (one.labels?.[0] ?? one).textContent.trim().slice(0, 30)];
  });
  if (/^text/.test(kind) && uniform() < 0.8) {
    const text = pick(typed);
    await page.keyboard.press("ControlOrMeta+A");
    await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
    return `${name} = ${text}`;
  }
  if (/^(text|range|select)/.test(kind)) {
    const key = kind.startsWith("select") ? pick(["ArrowDown", "ArrowUp", "End"]) : pick(keys);
    await page.keyboard.press(key);
    return `${name}: ${key}`;
  }
  const box = await target.boundingBox();
  if (!box) return "nothing";
  const somewhere = () => [box.x + box.width * uniform(), box.y + box.height * uniform()];
  await page.mouse.move(...somewhere());
  await page.mouse.down();
  if (kind === "div") await page.mouse.move(...somewhere());
  await page.mouse.up();
  return `press ${name}`;
}

for (const seed of seeds(3)) {
  test(`after random clicks and keys from seed ${seed}, the page shows what its link shows`, async (t) => {
    const inputs = inputsOf(seed);
    const page = await open(t, `view=${viewNames[(4 * seed) % viewNames.length]}&sizes=10,50`);
    const fresh = await page.context().newPage();
    await page.bringToFront();
    const done = [];
    for (let round = 0; round < 3; round++) {
      for (let step = 0; step < 5; step++) done.push(await act(page, inputs));
      const about = done.join("; ");
      await unfold(page);
      const { answers, cells, figures, alerts } = await soundlyShown(page, about);
      // Focus in the header brings the address up to date, but an open dialog would keep it out.
      await page.keyboard.press("Escape");
      await page.locator("header nav a").first().focus();
      await fresh.goto("about:blank");
      await fresh.goto(pageAddress + new URL(page.url()).hash);
      await unfold(fresh);
      const reopened = await soundlyShown(fresh, about);
      if (reopened.alerts.length > 0) {
        assert.ok(alerts.length > 0, `${about} hides ${reopened.alerts}`);
        await page.goto(`${pageAddress}#view=${inputs.pick(viewNames)}&sizes=10,50`);
      } else {
        const expected = { answers: reopened.answers, cells: reopened.cells, figures: reopened.figures };
        assert.deepEqual({ about, answers, cells, figures }, { about, ...expected });
      }
    }
  });
}
