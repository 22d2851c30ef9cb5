// Times the product beside its peers in Chromium: `npm run bench -- [section ...] [--seed 7]`.
// Each file in sections/ runs in a fresh page, and is given { lab, seed }. Each file in visits/ drives whole pages from
// here, and is given { browser, address, seed }. The default export of either yields tables.
import { randomInt } from "node:crypto";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { root, run, stop } from "../../wasm/toolchain/process.ts";
import { installChromium, launchChromium } from "../support/chromium.js";
import { serve } from "./server.js";
import { formatTable } from "./table.js";

const folder = join(root, "tests/bench");
const namesIn = (kind) => readdirSync(join(folder, kind)).map((file) => basename(file, ".js"));
const visits = namesIn("visits");
const sections = [...namesIn("sections"), ...visits];
const { values, positionals } = parseArgs({ allowPositionals: true, options: { seed: { type: "string" } } });
const seed = Number(values.seed ?? randomInt(1e6));
if (!Number.isInteger(seed) || seed < 0) stop(`The seed is ${values.seed}, but must be a whole number, 0 or more.`);
for (const name of positionals) {
  if (!sections.includes(name)) stop(`There is no section "${name}". Choose from ${sections.join(", ")}.`);
}

async function runSection({ name, seed }) {
  const { load } = await import("/dist/api.mjs");
  const { default: section } = await import(`/sections/${name}.js`);
  for await (const table of section({ lab: await load(), seed })) await globalThis.printTable(table);
}

const printTable = (table) => console.log(`\n${formatTable(table)}`);

run("npm", ["install", "--ignore-scripts"], { cwd: folder });
installChromium();
const server = await serve();
// A frame is drawn as soon as it is ready, so that times are not rounded up to a display's refresh.
const browser = await launchChromium(["--disable-frame-rate-limit"]);
try {
  console.log(`\nChromium ${browser.version()} on ${cpus()[0].model}. Repeat these inputs with --seed ${seed}.`);
  for (const name of positionals.length > 0 ? positionals : sections) {
    if (visits.includes(name)) {
      const { default: visit } = await import(`./visits/${name}.js`);
      for await (const table of visit({ browser, address: server.address, seed })) printTable(table);
      continue;
    }
    const page = await browser.newPage();
    await page.exposeFunction("printTable", printTable);
    await page.goto(server.address);
    await page.evaluate(runSection, { name, seed });
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
