import { readFile } from "node:fs/promises";
import Papa from "papaparse";

export const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** The bytes of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path());
}

export function csvParse(text) {
  const { data, meta } = Papa.parse(text, { header: true, delimiter: ",", skipEmptyLines: true });
  return Object.assign(data, { columns: Papa.parse(text, { delimiter: meta.delimiter, preview: 1 }).data[0] });
}
export const savedCsv = async (page, name) => csvParse(new TextDecoder().decode(await saved(page, name)));

/** The text that a button copies. */
export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, name);
  for (let tries = 0; tries < 200; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
    await page.waitForTimeout(50);
  }
  throw new Error(`"${name}" copied nothing`);
}

/** What an SVG file holds, as an XML parser sees it. */
export const readSvg = (page, bytes) =>
  page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml");
    const all = (selector) => [...svg.querySelectorAll(selector)];
    return {
      tags: [...new Set(all("*").map(({ localName }) => localName))].sort(),
      title: all("title")[0]?.textContent,
      description: all("desc")[0]?.textContent,
      texts: all("text").map(({ textContent }) => textContent),
    };
  }, String(bytes));

export const scenarioOf = (page) => page.evaluate(() => document.querySelector("proportion-lab").scenario);
