// Runs the exported R and Python, which share no code with the core, and compares what they print with the report.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/api.mjs";
import { writeCode } from "../../web/export/code/index.ts";
import { buildReport } from "../../web/report/build.ts";
import { expand } from "../../web/scenario/expand.ts";
import { readFragment } from "../../web/scenario/link.ts";
import { readScenario } from "../../web/scenario/schema.ts";
import { condaTools, scratchFolder } from "../support/tools.js";
import { scenarios } from "./code-scenarios.js";

const lab = await load();
const folder = scratchFolder();
const [r, python] = [condaTools("r", ["r-base=4.5"]), condaTools("scipy", ["scipy=1.16"])];

// One process runs many scripts, each in a scope of its own.
const runners = {
  R: (files) =>
    r("Rscript", [
      "--default-packages=stats,utils",
      "-e",
      'for (file in commandArgs(TRUE)) { writeLines("=="); try(source(file, local = new.env()), outFile = stdout()) }',
      ...files,
    ]),
  Python: (files) =>
    python("python", [
      "-c",
      "import runpy, sys\nfor file in sys.argv[1:]:\n  print('==')\n  try: runpy.run_path(file)\n  except Exception as error: print('Error', repr(error))",
      ...files,
    ]),
};

/** It is about the simulation's design, and rests on the core's ordinary ranges. */
const pageOnly = /draws-needed/;

function reportOf(fragment) {
  const { scenario, problems } = readScenario(expand(readFragment(fragment)));
  assert.deepEqual(problems, []);
  // The repeats hold no rows, and take seconds.
  const work = buildReport(lab, { ...scenario, show: [] });
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const toNumber = (text) => Number(text.replace(/inf/i, "Infinity"));

/** Where a correct simulation all but surely falls. */
function rangeOf({ source, draws, exact, standardError, ordinary }) {
  if (!source) return standardError ? [exact - 6 * standardError, exact + 6 * standardError] : undefined;
  // A strict range for these would take the core a long rehearsal.
  if (/set|width|content/.test(source.quantity.kind)) {
    const reach = ordinary && Math.max(ordinary[1] - ordinary[0], 0.35 * Math.abs(exact));
    return ordinary && [ordinary[0] - reach, ordinary[1] + reach];
  }
  const settings = { quantities: [source.quantity], draws, seed: 1, coverage: 0.99999 };
  return lab.simulate(source.subject, settings).results[0].ordinary;
}

function faultsIn(output, rows) {
  if (/^Error/m.test(output)) return [output.slice(output.search(/^Error/m))];
  const printed = new Map(output.split("\n").map((line) => [line.split(" ")[0], line.trim().split(" ").slice(1)]));
  return rows.flatMap(({ id, exact, range, source }) => {
    const [found, simulated] = printed.get(id)?.map(toNumber) ?? [];
    if (found !== exact && !(Math.abs(found - exact) <= 1e-9 + 1e-7 * Math.abs(exact)))
      return `${id}: ${found}, not ${exact}`;
    // A region that is made of the points beside a curve is not simulated.
    const isSkipped = simulated === undefined && source?.quantity.interval?.kind === "highest";
    const isOrdinary = !range || isSkipped || (simulated >= range[0] - 1e-8 && simulated <= range[1] + 1e-8);
    return isOrdinary ? [] : `${id}: simulated ${simulated}, outside ${range}`;
  });
}

for (const [view, fragments] of Object.entries(scenarios)) {
  test(`the code of ${view} gives the page's numbers`, async (t) => {
    const cases = fragments.map((fragment) => {
      const report = reportOf(fragment);
      const rows = report.rows.filter(({ id, exact }) => exact !== null && !pageOnly.test(id));
      return { fragment, report, rows: rows.map((row) => ({ ...row, range: row.draws && rangeOf(row) })) };
    });
    assert.ok(cases[0].rows.length > 0);
    for (const [language, run] of Object.entries(runners)) {
      await t.test(`in ${language}`, () => {
        const files = cases.map(({ report }, index) => {
          const file = join(folder, `${view}-${index}.${language}`);
          writeFileSync(file, writeCode(report, report.panels, language));
          return file;
        });
        const outputs = run(files).split("==\n").slice(1);
        const faults = cases.flatMap(({ fragment, rows }, index) =>
          faultsIn(outputs[index], rows).map((fault) => `${fragment} ${fault}`),
        );
        assert.equal(faults.length, 0, faults.join("\n"));
      });
    }
  });
}
