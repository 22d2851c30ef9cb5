import assert from "node:assert/strict";
import { test } from "node:test";
import { allDrawn, dining, diningAnswer, drawn, script, themeIs, useHost } from "../../support/host.js";

const open = useHost();
const page = (t, attributes, around = "") =>
  open(t, { html: `${script}${around}<proportion-lab ${attributes}></proportion-lab>` });
const only = async (opened) => (await allDrawn(await opened))[0];
const mean = (lab) => lab.evaluate(({ report }) => report.rows.find(({ id }) => id.endsWith("mean")).exact);
const fields = (lab) =>
  lab.locator(":is(.controls, .run) :is(input, select):visible").evaluateAll((all) => all.map(({ id }) => id));

async function set(lab, name, value) {
  await lab.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await drawn(lab);
}

test("attributes are live, and Reset brings back the author's scenario", async (t) => {
  const lab = await only(page(t, 'view="posterior" prior="uniform" data="2/8"'));
  assert.equal(await mean(lab), 3 / 10);
  await set(lab, "data", "4/8");
  assert.equal(await mean(lab), 5 / 10);

  await lab.getByLabel("Successes", { exact: true }).fill("7");
  await drawn(lab);
  assert.equal(await mean(lab), 8 / 10);
  await lab.getByLabel("Draws S", { exact: true }).fill("many");
  await lab.getByRole("button", { name: "Reset" }).click();
  await drawn(lab);
  assert.equal(await mean(lab), 5 / 10);
  assert.equal(await lab.getByLabel("Draws S", { exact: true }).inputValue(), "1000");
});

test("show and lock keep one figure and the S slider", async (t) => {
  const lab = await only(page(t, `${dining} show="posterior-figure" lock="all except draws"`));
  assert.equal(await lab.locator(".block").count(), 1);
  assert.deepEqual(await fields(lab), ["draws-slider", "draws"]);
  await set(lab, "lock", "all");
  assert.deepEqual(await fields(lab), []);
  assert.equal(await lab.getByRole("button", { name: "Reset" }).count(), 0);
  await set(lab, "lock", "prior, data, above");
  const left = await fields(lab);
  assert.ok(left.includes("draws") && !left.some((id) => /prior|data|bound|least/.test(id)), String(left));
});

test("in a column the rarer controls fold away, and stay open while a value is mended", async (t) => {
  const lab = await only(page(t, dining, "<style>body { width: 700px }</style>"));
  const level = lab.getByLabel("Level", { exact: true });
  assert.equal(await level.isVisible(), false);
  await lab.getByText("More settings").click();
  await level.fill("90");
  await lab.getByRole("alert").waitFor({ state: "attached" });
  await level.fill("90%");
  await drawn(lab);
  assert.ok(await level.isVisible());
});

test("an author's mistake shows in place, names the attribute, and goes when it is mended", async (t) => {
  const mistakes = {
    'piror="uniform"': /no attribute “piror”\. Did you mean “prior”\?/,
    'at_least="0.5"': /“at_least”\. Did you mean “at-least”\?/,
    'successes="12"': /no attribute “successes”\. Its attributes are view, /,
    'lock="all except drwas"': /lock: .*“drwas”/,
    'lock="all draws"': /lock: .*“all except draws”/,
    'show="figure"': /show: “figure” is not one of .*posterior-figure/,
    'prior="beta(2"': /prior: “beta\(2”/,
    'data="21/20"': /21/,
  };
  const labs = Object.keys(mistakes).map((text) => `<proportion-lab view="posterior" ${text}></proportion-lab>`);
  const shown = await allDrawn(await open(t, { html: `${script}${labs.join("")}` }));
  for (const [index, message] of Object.values(mistakes).entries()) {
    assert.match(await shown[index].getByRole("alert").innerText(), message);
    assert.ok(await shown[index].locator(".alerts .problem").isVisible());
  }
  await shown[0].evaluate((lab) => lab.removeAttribute("piror"));
  await drawn(shown[0]);
  assert.equal(await shown[0].getByRole("alert").count(), 0);
  await set(shown[0], "drwas", "10");
  assert.match(await shown[0].getByRole("alert").innerText(), /Did you mean “draws”/);
});

test("global attributes, and those that hosts add, are no mistake", async (t) => {
  const others = `id="a" class="b" style="color: #111" title="c" lang="en" dir="ltr" tabindex="-1" role="group" slot=""
    translate="no" itemprop="d" onclick="" data-prior="e" aria-label="f" markdown="0" _ngcontent-c1 x-cloak xml:lang="en"`;
  const lab = await only(page(t, `${dining} ${others}`));
  await set(lab, "nighteye", "on");
  assert.equal(await lab.getByRole("alert").count(), 0);
  assert.match(await lab.locator(".results").innerText(), diningAnswer);
});

test("it follows the host's dark mode in any colour notation, unless it has a theme", async (t) => {
  const host = await page(t, dining, "<style>.night { color: oklch(0.9 0.02 250); background: #111 }</style>");
  const lab = await only(host);
  await themeIs(lab, "light");
  await host.evaluate(() => document.body.classList.add("night"));
  await themeIs(lab, "dark");
  await set(lab, "theme", "light");
  await themeIs(lab, "light");
  assert.equal(await lab.locator(".lab").evaluate((e) => getComputedStyle(e).backgroundColor), "rgb(255, 255, 255)");
});

test("it takes the host's font and its own CSS properties, and nothing else", async (t) => {
  const host = await page(t, dining, "<style>body { font-family: monospace; width: 700px }</style>");
  const lab = await only(host);
  const boxes = () =>
    lab.locator(".lab *").evaluateAll((all) => all.map((e) => [e.offsetWidth, e.offsetHeight].join()));
  const style = (selector, name) => lab.locator(selector).evaluate((e, name) => getComputedStyle(e)[name], name);
  assert.equal(await style(".answer", "fontFamily"), "monospace");
  const before = await boxes();
  await host.addStyleTag({
    content: `* { box-sizing: content-box; line-height: 3; letter-spacing: 3px; word-spacing: 9px; text-align: center;
      font-variant: small-caps; font-weight: 900; text-indent: 4em; white-space: pre; word-break: break-all; direction: rtl }
      svg, table, input, button, p, h2 { display: none !important }`,
  });
  assert.deepEqual(await boxes(), before);

  await host.addStyleTag({
    content:
      "body { --proportion-lab-posterior: rgb(1, 2, 3); --proportion-lab-figure-height: 200px; --proportion-lab-font-size: 20px }",
  });
  assert.equal(await style(".play", "backgroundColor"), "rgb(1, 2, 3)");
  assert.equal(await style("figure .chart", "height"), "200px");
  assert.equal(await style(".lab", "fontSize"), "20px");
});

test("it fills a host that shrinks to fit, and fits one of 320 px", async (t) => {
  const wrappers = ["display: table", "display: flex", "display: flex; flex-direction: column; align-items: center"];
  const labs = wrappers.map((style) => `<div style="${style}"><proportion-lab ${dining}></proportion-lab></div>`);
  const host = await open(t, { html: `${script}${labs.join("")}` });
  const shown = await allDrawn(host);
  for (const lab of shown) assert.ok((await lab.boundingBox()).width > 600);
  await host.setViewportSize({ width: 320, height: 600 });
  await host.waitForFunction(() => document.documentElement.scrollWidth <= 320);
  for (const lab of shown) assert.equal((await lab.boundingBox()).width, 304);
});

test("keys in its controls do not reach the host, and a host's encoding does not reach its words", async (t) => {
  const host = await open(t, {
    html: `<meta charset="windows-1252">${script}<proportion-lab ${dining}></proportion-lab>
      <script>var heard = []; for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, (e) => heard.push(e.key))</script>`,
  });
  const lab = await only(host);
  assert.doesNotMatch(await lab.locator(".lab").textContent(), /[ÂÃâ]/);
  await lab.getByLabel("Draws S slider").press("ArrowRight");
  assert.notEqual(await lab.evaluate(({ scenario }) => scenario.draws), undefined);
  await lab.getByLabel("Draws S", { exact: true }).press("s");
  assert.deepEqual(await host.evaluate("heard"), []);
  await host.keyboard.press("Tab");
  assert.deepEqual(await host.evaluate("heard"), ["Tab", "Tab"]);
});

test("a scenario that is set before the script loads is kept, and reports bubble", async (t) => {
  const host = await open(t, {
    html: `<proportion-lab></proportion-lab><script>
      document.querySelector("proportion-lab").scenario = { view: "posterior", data: "2/8" };
      addEventListener("report", (event) => { window.detail = event.detail; });</script>${script}`,
  });
  const lab = await only(host);
  assert.equal(await mean(lab), 3 / 10);
  assert.ok(await lab.evaluate(({ report }) => report === window.detail));
});

test("the first report is announced only once its sentence and figure are drawn", async (t) => {
  const listener = `<script>addEventListener("report", ({ target: { shadowRoot } }) => {
    window.seen ??= [".answer", ".chart svg"].map((part) => !!shadowRoot.querySelector(part));
  })</script>`;
  const opened = await page(t, dining, listener);
  await allDrawn(opened);
  assert.deepEqual(await opened.evaluate("seen"), [true, true]);
});

test("half-typed text stays in a field that folds away as the lab narrows", async (t) => {
  const opened = await page(t, 'view="simulate"');
  const lab = await only(opened);
  await lab.locator("#future").fill("0.9x");
  await opened.setViewportSize({ width: 500, height: 768 });
  await lab.locator(".more #future").waitFor({ state: "attached" });
  assert.equal(await lab.locator("#future").inputValue(), "0.9x");
});
