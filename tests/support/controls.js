// The page's controls, used as a reader uses them.
import { settled } from "./page.js";

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const scenarioOf = (page) => page.evaluate(() => document.querySelector("proportion-lab").scenario);

/** Replaces a field's text one key at a time, then leaves the field. */
export async function typeIn(page, selector, text) {
  const input = page.locator(selector);
  await input.selectText();
  await input.pressSequentially(text);
  await input.blur();
  await settled(page);
}

export async function goTo(page, view) {
  const link = page.locator(`header a[aria-label="${view}"]`);
  if (await link.isHidden())
    await page
      .locator("header :is(.sitemap, .group)", { has: page.locator(`a[aria-label="${view}"]`) })
      .locator("> button:visible")
      .click();
  await link.click();
  await link.and(page.locator("[aria-current]")).waitFor({ state: "attached" });
  await settled(page);
}
