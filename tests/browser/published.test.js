// What authors and teachers have pasted into their pages. Later releases must open each as it stands here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../support/exports.js";
import { allDrawn, useHost } from "../support/host.js";
import { rowsOf } from "../support/page.js";
import { assertPublished, published } from "../support/published.js";

const open = useHost();
const links = published("links");
const [simulate] = links;

test("the page opens every published link", async (t) => {
  const page = await open(t, { path: "index.html#view=prior" });
  for (const numbers of links) {
    await page.evaluate((link) => {
      location.hash = link;
    }, numbers.link);
    const seed = Number(new URLSearchParams(numbers.link).get("seed"));
    await page.waitForFunction((seed) => document.querySelector("proportion-lab").report?.scenario.seed === seed, seed);
    assertPublished(Object.values(await rowsOf(page)), numbers);
  }
});

test("an embedded element and an embedded frame", async (t) => {
  const html = `<script src="proportion-lab.js"></script>
    <iframe src="index.html#view=simulate&#38;preset=dining&#38;draws=1000&#38;seed=1" title="Proportion Lab"
      width="100%" height="720" style="border:0" allow="clipboard-write; fullscreen"></iframe>
    <proportion-lab view="simulate" prior="beta(3.06,2.56)" data="12/20" at-least="0.75" future="20"
      future-at-least="10" draws="1000" seed="1"></proportion-lab>`;
  const page = await open(t, { html });
  await allDrawn(page);
  assert.equal(page.frames().length, 2);
  for (const frame of page.frames()) assertPublished(Object.values(await rowsOf(frame)), simulate);
});

test("a homework link takes the answers of its key", async (t) => {
  const link =
    "view=posterior&prior=beta(3.06,2.56)&data=9/25&ask=posterior-mean+sim:posterior-median&student=2&draws=1000&seed=1002";
  const page = await open(t, { path: `index.html#${link}` });
  await page.getByRole("heading", { name: "Homework for student 2" }).waitFor();
  // The mean is 12.06 / 30.62.
  await page.locator("#answer-1").fill("0.3939");
  await page.locator("#answer-2").fill("0.3877");
  await press(page, "Check answers");
  await page.locator(".sheet [role=status]", { hasText: "2 of 2 right." }).waitFor();
});
