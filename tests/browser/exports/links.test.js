import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { goTo } from "../../support/controls.js";
import { copied, press, scenarioOf, withClipboard } from "../../support/exports.js";
import { pageAddress, rowsOf, settled, usePage } from "../../support/page.js";

const open = usePage();
const fragment = "view=posterior&prior=beta(2,9)&data=3/4&label=caf%C3%A9+%26+tea&draws=1000&seed=5";
const longPrior = `discrete(${Array.from({ length: 9000 }, (_, index) => `${(index + 0.5) / 10_000}:1`)})`;

async function paste(page, text) {
  await page.getByLabel("Paste a link").fill(text);
  await press(page, "Open");
}

test("from disk it asks where the page is published, and never links to the disk", async (t) => {
  const page = await open(t, fragment, withClipboard);
  await press(page, "Share");
  assert.equal(await copied(page, "Copy scenario"), `#${fragment}`);
  await page.getByLabel("Published at").fill("javascript:alert(1)");
  assert.equal(await page.getByRole("button", { name: "Copy link" }).count(), 0);
  await page.getByLabel("Published at").fill("");
  await page.getByLabel("Published at").pressSequentially("https://example.org/lab.html#old");
  assert.equal(await copied(page, "Copy link"), `https://example.org/lab.html#${fragment}`);
});

test("a published page links to itself, from inside a frame too", async (t) => {
  const address = "https://example.org/lab/index.html";
  const frame = `<iframe src="${address}#${fragment}" width="900" height="900" allow="clipboard-write"></iframe>`;
  const body = (url) => (url === address ? readFileSync(new URL(pageAddress)) : frame);
  const prepare = (page) =>
    page.route("**", (route) => route.fulfill({ contentType: "text/html", body: body(route.request().url()) }));
  const page = await open(t, fragment, { ...withClipboard, address, prepare });
  await press(page, "Share");
  assert.equal(await page.getByLabel("Published at").count(), 0);
  assert.equal(await copied(page, "Copy link"), `${address}#${fragment}`);

  await page.goto("https://example.org/course");
  await page.evaluate(() => navigator.clipboard.writeText(""));
  const lab = page.frameLocator("iframe");
  await press(lab, "Share");
  await press(lab, "Copy link");
  await lab.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${address}#${fragment}`);
});

test("another copy opens a link, a scenario or either snippet, with the same draws", async (t) => {
  const sender = await open(t, `${fragment}&home=https://example.org/lab/`, withClipboard);
  const rows = await rowsOf(sender);
  await press(sender, "Share");
  const texts = [fragment, ` #${fragment.replace("&data", "\n&data")}\n`];
  for (const name of ["Copy link", "Copy iframe", "Copy HTML element"]) texts.push(await copied(sender, name));
  for (const text of texts) {
    const page = await open(t, "view=prior");
    await press(page, "Share");
    await paste(page, text);
    await page.getByRole("heading", { name: "café & tea" }).waitFor();
    assert.deepEqual(await rowsOf(page), rows);
    await page.close();
  }
});

test("pasted text that is no scenario is named, kept, and changes nothing", async (t) => {
  const page = await open(t, fragment);
  await press(page, "Share");
  for (const [text, message] of [
    ["", "does not contain a scenario"],
    ["#colour=red", "is not the name of a setting"],
    ["https://example.org/lab/", "does not contain a scenario"],
    ["#prior=beta(2", "needs “,” at its end"],
    [`#prior=${longPrior}`, "but the limit is 64,000."],
  ]) {
    await paste(page, text);
    await page.locator("dialog").getByText(message).waitFor();
    assert.equal(await page.getByLabel("Paste a link").inputValue(), text);
  }
  assert.equal((await scenarioOf(page)).data, "3/4");
});

test("a link is read up to the limit and refused past it", async (t) => {
  const ofLength = (length) => `${fragment}&`.padEnd(length, "&");
  assert.ok("posterior-mean" in (await rowsOf(await open(t, ofLength(64_000)))));
  const page = await open(t, ofLength(64_001));
  assert.match(await page.getByRole("alert").innerText(), /The link has 64,001 characters, but the limit is 64,000/);
  assert.equal(await page.locator("figure").count(), 0);
});

test("a scenario too long for a link is kept from view to view, but is never written", async (t) => {
  const page = await open(t, fragment, withClipboard);
  await page.evaluate((prior) => {
    const lab = document.querySelector("proportion-lab");
    lab.scenario = { ...lab.scenario, prior };
  }, longPrior);
  await press(page, "Simulate again");
  await page.waitForURL(/#view=posterior&oversize=\d+$/);
  await press(page, "Share");
  await press(page, "Copy scenario");
  await page.getByText(/The link has [\d,]+ characters, but the limit is 64,000/).waitFor();
  await page.keyboard.press("Escape");

  await goTo(page, "Predict");
  await page.locator("[data-line=predictive-mean]").waitFor();
  assert.equal((await scenarioOf(page)).prior, longPrior);
  await page.reload();
  await settled(page);
  assert.equal((await scenarioOf(page)).prior, longPrior);
  const other = await open(t, page.url().split("#")[1]);
  assert.match(await other.getByRole("alert").innerText(), /but the limit is 64,000/);
});

test("Share gives a link in a browser that has no URL.canParse", async (t) => {
  const prepare = (page) => page.addInitScript(() => Reflect.deleteProperty(URL, "canParse"));
  const page = await open(t, "view=posterior&home=https://example.org/lab/", { ...withClipboard, prepare });
  await press(page, "Share");
  assert.match(await copied(page, "Copy link"), /^https:\/\/example\.org\/lab\/#view=posterior/);
  await page.getByLabel("Published at").fill("https://[");
  await page.getByRole("button", { name: "Copy scenario" }).waitFor();
});

test("a copied frame is light unless a theme was chosen, and a copied element has words for where scripts are off", async (t) => {
  for (const [chosen, theme] of [
    ["", "light"],
    ["auto", "auto"],
  ]) {
    const page = await open(t, `theme=${chosen}&home=https://example.org/lab/`, withClipboard);
    await press(page, "Share");
    assert.match(await copied(page, "Copy iframe"), new RegExp(`theme=${theme}`));
    assert.match(await copied(page, "Copy HTML element"), /<noscript>.+<\/noscript><\/proportion-lab>/);
  }
});
