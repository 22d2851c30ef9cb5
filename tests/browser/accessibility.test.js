import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { viewNames } from "../../web/model/scenario/views.ts";
import { darkPalette, lightPalette } from "../../web/ui/chart/palette.ts";
import { opacities } from "../../web/ui/chart/paths.ts";
import { settled, unfold, usePage, visit } from "../support/page.js";

const open = usePage();
const longWords = "students%20who%20would%20rather%20eat%20out%20on%20a%20Friday%20than%20on%20any%20other%20evening";
const scenarios = [
  ...viewNames.map((view) => `view=${view}`),
  `view=update&prior=beta(2,9)&prior2=jeffreys&prior3=grid(11)&name=${longWords}&data=12/20&label=${longWords}`,
  "view=posterior&preset=dining&hide=posterior&lecture=on",
  "view=posterior&prior=beta(0,1)&data=3/4",
];

/** Opens every disclosure and one row's work. Figures' tables are all alike, so only the first of them is opened. */
async function openAll(page) {
  await unfold(page);
  await page.locator(".term").evaluateAll(([term]) => term?.ariaExpanded === "false" && term.click());
  await page.locator("details").evaluateAll((all) => {
    const first = all.find((details) => details.matches(".numbers"));
    for (const details of all) details.open = details === first || !details.matches(".numbers");
  });
  await page.locator(".results tbody th > button").evaluateAll(([row]) => row?.ariaExpanded === "false" && row.click());
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

const faultsOf = (page, options = {}) =>
  page.evaluate(async (options) => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({ resultTypes: ["violations"], rules, ...options });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
  }, options);

/** A theme changes only colours, so the dark one gets only the rules about colour. */
async function faultsInThemes(page) {
  const faults = await faultsOf(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator(".lab.dark").waitFor();
  faults.push(
    ...(await faultsOf(page, { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } })),
  );
  await page.emulateMedia({ colorScheme: "light" });
  await page.locator(".lab:not(.dark)").waitFor();
  return faults;
}

test("axe-core finds nothing in any view or dialog, in either theme", async (t) => {
  const page = await open(t);
  await page.evaluate(axe.source);
  const faults = [];
  for (const name of ["Share", "Teach"]) {
    await page.getByRole("button", { name, exact: true }).click();
    faults.push(...(await faultsInThemes(page)).map((fault) => `${name}: ${fault}`));
    await page.keyboard.press("Escape");
  }
  for (const scenario of scenarios) {
    await visit(page, scenario);
    await openAll(page);
    faults.push(...(await faultsInThemes(page)).map((fault) => `${scenario}: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

test("at 320 px, and with text at 200%, nothing sticks out and every control is large enough", async (t) => {
  const page = await open(t, "", { hasTouch: true });
  const faults = [];
  for (const scenario of scenarios) {
    await visit(page, scenario);
    await openAll(page);
    for (const [width, text] of [
      [640, "200%"],
      [320, "200%"],
      [320, "100%"],
    ]) {
      await page.setViewportSize({ width, height: 700 });
      const excess = await page.evaluate(async (text) => {
        const root = document.documentElement;
        root.style.fontSize = text;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return root.scrollWidth - root.clientWidth;
      }, text);
      if (excess > 0) faults.push(`${scenario} is ${excess} px too wide at ${width} px and ${text}`);
    }
    const small = await page
      .locator("button, input:not(.unseen), select, summary, nav a")
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 24)
          .map((control) => control.id || control.textContent),
      );
    faults.push(...small.map((name) => `${scenario}: ${name} is under 24 px`));
  }
  assert.deepEqual(faults, []);
});

test("every chart has a name, a sentence and a table, and every slider a value and a field", async (t) => {
  const page = await open(t);
  for (const view of viewNames) {
    await visit(page, `view=${view}`);
    await unfold(page);
    const figures = await page.locator("figure").evaluateAll(async (all) => {
      const found = [];
      for (const figure of all) {
        const files = figure.closest("[data-panel]").querySelector(".files");
        const [menu, numbers] = [files.querySelector("select"), files.querySelector(".numbers")];
        if (menu) {
          menu.selectedIndex = [...menu.options].findIndex(({ textContent }) => textContent === figure.ariaLabel);
          menu.dispatchEvent(new Event("change"));
        }
        await new Promise((done) => Object.assign(numbers, { ontoggle: done, open: true }));
        const rows =
          numbers.querySelector("caption").textContent.includes(figure.ariaLabel) &&
          numbers.querySelectorAll("tbody tr").length;
        await new Promise((done) => Object.assign(numbers, { ontoggle: done, open: false }));
        found.push({ name: figure.ariaLabel, spoken: figure.querySelector("[role=img]").ariaLabel, rows });
      }
      return found;
    });
    assert.ok(figures.length > 0, view);
    for (const { name, spoken, rows } of figures) {
      assert.ok(name && spoken.length > name.length + 10 && rows > 0, `${view}: ${spoken} has ${rows} rows`);
    }
    const sliders = await page
      .getByRole("slider")
      .evaluateAll((all) =>
        all.map((slider) => [
          slider.ariaValueText,
          slider.closest(".field").querySelector(":scope > input:not([type])").value,
        ]),
      );
    for (const [spoken, typed] of sliders) assert.equal(spoken.replaceAll(",", ""), typed || "none", view);
  }
});

const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element === document.body ? "nothing" : element.id || element.ariaLabel || element.textContent.trim();
  });

test("the keyboard", async (t) => {
  const page = await open(t, "view=posterior");
  const press = async (name) => {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    await settled(page);
  };

  await t.test("skips to the settings or the results", async () => {
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "Skip to the settings");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "prior-form");
    await press("Skip to the results");
    assert.match(await focused(page), /^What is the proportion/);
  });

  await t.test("goes from the foot of one view to the head of the next", async () => {
    await page.getByRole("link", { name: "Next: Predict" }).press("Enter");
    await page.locator("header .current:focus", { hasText: "Predict" }).waitFor();
  });

  await t.test("stops only where it can be seen, and at a table only if that scrolls", async () => {
    await visit(page, "view=table&prior=grid(101)&data=3/4");
    await press("Skip to the settings");
    const stops = [];
    while (!stops.at(-1)?.isLast) {
      await page.keyboard.press("Tab");
      stops.push(
        await page.evaluate(() => {
          const root = document.activeElement.shadowRoot;
          if (!root) return { isLast: true };
          const stop = root.activeElement;
          const { left, top, width, height } = stop.getBoundingClientRect();
          const y = (Math.max(top, 0) + Math.min(top + height, innerHeight)) / 2;
          const isSeen = stop.contains(root.elementFromPoint(left + width / 2, y));
          const scrolls = stop.scrollHeight > stop.clientHeight || stop.scrollWidth > stop.clientWidth;
          const isIdle = stop.matches(".scroller") && !scrolls;
          const name = stop.ariaLabel ?? stop.textContent;
          return { name, isFaulty: !isSeen || isIdle || getComputedStyle(stop).outlineStyle === "none" };
        }),
      );
    }
    assert.ok(stops.some(({ name }) => name === "Bayes table"));
    assert.deepEqual(
      stops.filter(({ isFaulty }) => isFaulty),
      [],
    );
  });

  await t.test("keeps the focus when its control goes", async () => {
    for (const [scenario, name, expected] of [
      ["view=update&data=1/2,3/4", "Pool the batches", /Use your own data/],
      ["view=update&data=1/2,3/4,5/6", "Remove batch 3", /Add a success/],
      ["view=update&data=1/2", "Add a prior", /Add a prior/],
      ["view=update&data=1/2&prior2=jeffreys", "Remove prior 2", /prior-form/],
      ["view=table&prior=beta(2,2)", "Use 11 values", /^prior$/],
      ["view=posterior&data=1/2&lecture=on", "End lecture", /prior-form/],
    ]) {
      await visit(page, scenario);
      await press(name);
      assert.match(await focused(page), expected, name);
    }
    await press("Share");
    await page.keyboard.press("Escape");
    assert.equal(await focused(page), "Share");
  });

  await t.test("hears one result after several steps, and the estimate after a new seed", async () => {
    await visit(page, "view=posterior&data=12/20");
    const status = page.locator(".lab > [role=status]");
    await status.evaluate((element) => {
      window.heard = [];
      const listen = () => window.heard.push(element.textContent);
      new MutationObserver(listen).observe(element, { subtree: true, characterData: true, childList: true });
    });
    await page.locator("#data-successes-slider").evaluate(async (slider) => {
      for (let step = 0; step < 3; step++) {
        slider.stepUp();
        slider.dispatchEvent(new Event("input"));
        await new Promise((done) => document.addEventListener("report", done, { once: true }));
      }
    });
    // The 0.05 and 0.95 quantiles of Beta(16, 6) are 0.563 and 0.868.
    await status.getByText("between 56% and 87%").waitFor({ state: "attached" });
    await press("Simulate again");
    await status.getByText(/^Mean: the simulation gives 0\.7/).waitFor({ state: "attached" });
    assert.equal(await page.evaluate(() => window.heard.length), 2);
  });
});

test("in forced colours, curves suit the system's paper and not the scenario's theme", async (t) => {
  const page = await open(t, "view=posterior&theme=light", { forcedColors: "active", colorScheme: "dark" });
  const colour = () =>
    page.locator("figure .chart").evaluate((chart) => getComputedStyle(chart).getPropertyValue("--posterior"));
  assert.equal(await colour(), darkPalette.posterior);
  await page.emulateMedia({ colorScheme: "light" });
  await visit(page, "view=posterior&theme=dark");
  assert.equal(await colour(), lightPalette.posterior);
});

test("every colour has a contrast of 4.5 as text, and of 3 as a bar's edge", () => {
  const { Color, flattenColors, getContrast } = axe.commons.color;
  const colourOf = (hex, alpha) => new Color(...hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16)), alpha);
  for (const { paper, line, ...inks } of [lightPalette, darkPalette]) {
    const page = colourOf(paper, 1);
    for (const [name, ink] of Object.entries(inks)) {
      assert.ok(getContrast(page, colourOf(ink, 1)) >= 4.5, name);
      assert.ok(getContrast(page, flattenColors(colourOf(ink, opacities.solid), page)) >= 3, name);
    }
  }
});

test("a menu closes when the view that is already open is chosen from it", async (t) => {
  const page = await open(t, "view=predict");
  for (const [width, selector] of [
    [1366, ".current"],
    [360, ".narrow"],
  ]) {
    await page.setViewportSize({ width, height: 768 });
    await page.locator(`header ${selector}`).click();
    await page.locator("header").getByRole("link", { name: "Predict", exact: true }).click();
    assert.equal(await page.locator(`header ${selector}:focus`).getAttribute("aria-expanded"), "false");
  }
});
