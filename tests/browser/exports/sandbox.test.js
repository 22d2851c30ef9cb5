import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../../support/exports.js";
import { dining, drawn, script, useHost } from "../../support/host.js";

const open = useHost();

test("a sandbox with no clipboard and no downloads shows each thing to copy", async (t) => {
  const html = '<iframe sandbox="allow-scripts" src="index.html#view=posterior" width="900" height="1200"></iframe>';
  const page = await open(t, { html });
  const lab = page.frameLocator("iframe").locator("proportion-lab");
  await drawn(lab);

  await lab.getByText("All results").click();
  const figure = lab.locator(".files");
  await press(figure, "Save SVG");
  await press(figure, "No file? Show it here instead");
  assert.match(await figure.getByLabel("Text to copy").inputValue(), /^<svg .*Beta\(15.06, 10.56\)/);
  await press(figure, "Save PNG");
  await press(figure, "No file? Show it here instead");
  assert.equal(await figure.locator("img").evaluate((image) => image.decode().then(() => image.naturalWidth)), 2656);

  await press(lab, "Share");
  const section = (name) => lab.locator("dialog").getByRole("group", { name });
  await press(lab, "Copy R");
  assert.match(await section("Code").getByLabel("Text to copy").inputValue(), /qbeta\(0.05, post_a, post_b\)/);
  await press(lab, "Results");
  await press(section("Save as CSV"), "No file? Show it here instead");
  assert.match(await section("Save as CSV").getByLabel("Text to copy").inputValue(), /^id,label.*,0\.0397\d{10}/s);
  await press(lab, "Copy scenario");
  assert.match(await section("Link").getByLabel("Text to copy").inputValue(), /^#view=posterior&preset=dining/);
});

test("a lab in a chapter links to its home and not to the chapter, and a fixed figure has no button", async (t) => {
  const labs = ["", 'home="https://example.org/lab/" lock="prior"', 'lock="all"'].map(
    (more) => `<proportion-lab ${dining} ${more}></proportion-lab>`,
  );
  const page = await open(t, { html: script + labs.join(""), permissions: ["clipboard-read", "clipboard-write"] });
  const [homeless, housed, fixed] = await page.locator("proportion-lab").all();
  await press(homeless, "Share");
  await homeless.getByRole("button", { name: "Copy scenario" }).waitFor();
  await press(homeless, "Close");

  await press(housed, "Share");
  await press(housed, "Copy link");
  await housed.getByText("Copied.").waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^https:\/\/example.org\/lab\/#view=posterior(?!.*lock)/,
  );
  await drawn(fixed);
  assert.equal(await fixed.getByRole("button", { name: "Share" }).count(), 0);
});
