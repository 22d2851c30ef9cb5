// With PICTURES set to a folder, each engine leaves a screenshot of each view there.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/api.mjs";
import { readFragment } from "../../web/model/scenario/link.ts";
import { viewNames } from "../../web/model/scenario/views.ts";
import { engines } from "../support/engines.js";
import { pageAddress } from "../support/page.js";
import { debris } from "../support/report-faults.js";
import { dropFile, openWork, whatIsShown } from "../support/shown.js";
import { outcomeOf } from "../support/whole-report.js";

const lab = await load();
const fragments = [
  ...viewNames.map((view) => `view=${view}&seed=2718`),
  "view=posterior&prior=beta(0.001,0.001)&scale=log-odds&interval=highest&digits=10",
  "view=predict&prior=mixture(point(0.5):1,jeffreys:1)&data=400000000/1000000000&future=100000&digits=10",
  "view=groups&prior=grid(11)&data=3/9&data2=0/5&contrast=difference&digits=10",
];
/** What the first engine showed for each fragment. */
const firstShown = new Map();

for (const [name, start] of Object.entries(engines)) {
  test(`${name} opens the page from disk, and shows the same digits as the others`, async (t) => {
    const browser = await start(t);
    await t.test("a dropped file is read", async () => {
      await browser.open(`${pageAddress}#view=posterior`);
      await browser.run(whatIsShown);
      assert.equal(await browser.run(dropFile, "answer\nyes\nno\nyes\n"), "2/3");
    });
    for (const [index, fragment] of fragments.entries()) {
      await t.test(fragment, async () => {
        await browser.open("about:blank");
        await browser.open(`${pageAddress}#${fragment}`);
        const { markup, ...shown } = await browser.run(whatIsShown);
        assert.deepEqual(shown.alerts, []);
        assert.ok(shown.figures.length > 0 && shown.answers.length > 0);
        assert.doesNotMatch(markup, debris);

        const { rows } = outcomeOf(lab, readFragment(fragment)).report;
        const inNode = rows.map((row) => [row.id, row.exact, row.simulated, row.standardError, row.ordinary].join(" "));
        assert.deepEqual(shown.rows, inNode);
        if (firstShown.has(fragment)) assert.deepEqual(shown, firstShown.get(fragment));
        else firstShown.set(fragment, shown);

        const heights = await browser.run(openWork);
        assert.ok(heights.length > 0 && heights.every((height) => height > 0), `formulas of heights ${heights}`);
        if (process.env.PICTURES)
          writeFileSync(join(process.env.PICTURES, `${name}-${index}.png`), await browser.picture());
      });
    }
  });
}
