// Given the page's own draws, the exported R and Python must give the very same simulated values.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { beta, load } from "../../dist/api.mjs";
import { writeCode } from "../../web/model/formulas/code.ts";
import { readFragment } from "../../web/model/scenario/link.ts";
import { translator } from "../../web/ui/widgets/language.ts";
import { assertClose } from "../support/close.js";
import { reportOf } from "../support/report.js";
import { languages, outputsOf, printedIn } from "../support/scripts.js";
import { proportion } from "../support/subjects.js";
import { condaTools, scratchFolder } from "../support/tools.js";

const lab = await load();
const humps = "mixture(beta(30,10):1,beta(10,30):2)";
const highest = "view=posterior&interval=highest";
const links = {
  quantiles: [
    "view=posterior&prior=uniform&data=12/20&above=0.5&quantile=0.3",
    "view=posterior&prior=grid(21)&data=12/20&scale=odds&at-least=0.5",
    `view=posterior&prior=${humps}&data=0/0&scale=log-odds&interval=upper-tail`,
  ],
  commonest: [
    "view=predict&prior=uniform&data=12/20&future=100",
    "view=predict&prior=jeffreys&data=0/20",
    `${highest}&prior=grid(21)&data=12/20&scale=odds`,
    `${highest}&prior=mixture(point(0.5):90,point(0.2):8,beta(2,2):2)&data=0/0`,
  ],
  "shortest-run": [
    "view=predict&prior=uniform&data=12/20&future=101",
    "view=predict&prior=uniform&data=12/20&future=1000&level=0.95",
    `${highest}&prior=grid(1001)&data=12/20`,
  ],
  "shortest-interval": [
    `${highest}&prior=uniform&data=12/20`,
    `${highest}&prior=uniform&data=0/7&scale=odds`,
    `${highest}&prior=jeffreys&data=3/5&scale=log-odds&level=0.5`,
  ],
  densest: [
    `view=predict&prior=${humps}&data=0/0&future=500`,
    `${highest}&prior=${humps}&data=0/0`,
    `${highest}&prior=${humps}&data=0/0&scale=log-odds`,
    `${highest}&prior=jeffreys&data=0/0`,
    `${highest}&prior=mixture(point(0.1):1,beta(30,10):3)&data=0/0`,
    `${highest}&prior=mixture(point(0.5):1,uniform:1)&data=0/0`,
  ],
};

/** The script, with the page's draws in place of its own. */
function withDraws(report, language, { subject }, run) {
  const draws = lab.sample(subject.kind === "count" ? subject : { ...subject, scale: "p" }, run).join(",\n");
  const name = subject.kind === "count" ? "post_pred_draws" : "post_draws";
  const given = language === "R" ? `${name} <- c(${draws})` : `${name} = np.array([${draws}])`;
  const script = writeCode(report, report.panels, language, translator);
  const own = new RegExp(`^${name} .*(\\n {8}.*)*`, "m");
  assert.match(script, own);
  return script.replace(own, given);
}

for (const [method, fragments] of Object.entries(links)) {
  const cases = fragments.flatMap((fragment) =>
    [25, 1000].map((draws) => {
      const report = reportOf(readFragment(`${fragment}&draws=${draws}&seed=3`));
      const rows = report.rows.filter((row) => row.simulated !== undefined);
      return { fragment, report, rows, run: { draws, seed: 3 } };
    }),
  );
  for (const language of languages) {
    test(`${method} in ${language}`, () => {
      const scripts = cases.map(({ report, rows, run }) => withDraws(report, language, rows[0].source, run));
      outputsOf(scripts, language).forEach((output, index) => {
        const { fragment, rows, run } = cases[index];
        assert.ok(rows.filter((row) => (row.method ?? "quantiles") === method).length >= 3, fragment);
        for (const { id, simulated } of rows) {
          const found = printedIn(output).get(id)?.[1];
          const isSame = found === simulated || Math.abs(found - simulated) <= 1e-8 * (1 + Math.abs(simulated));
          assert.ok(isSame, `${fragment} S = ${run.draws} ${id}: ${found}, not ${simulated}\n${output.slice(-600)}`);
        }
      });
    });
  }
}

test("the shortest interval is that of coda's HPDinterval", () => {
  const subject = proportion(beta(15.06, 10.56));
  // 5 and 25 draws put the number inside at a half, which R rounds to even.
  const runs = [2, 5, 25, 1000, 10_000].flatMap((draws) => [0.1, 0.5, 0.9, 0.95].map((level) => ({ draws, level })));
  const file = join(scratchFolder(), "coda.R");
  const line = ({ draws, level }) =>
    `cat(coda::HPDinterval(coda::mcmc(c(${lab.sample(subject, { draws, seed: 1 }).join(",\n")})), ${level}), "\\n")`;
  writeFileSync(file, ["options(digits = 15)", ...runs.map(line)].join("\n"));
  const lines = condaTools("coda", ["r-base=4.5", "r-coda"])("Rscript", [file]).split("\n");
  for (const [index, { draws, level }] of runs.entries()) {
    const quantities = ["lower", "upper"].map((kind) => ({ kind, interval: { level, kind: "highest" } }));
    const { results } = lab.simulate(subject, { quantities, draws, seed: 1 });
    const ends = results.map(({ simulated }) => simulated);
    assertClose(ends, lines[index].trim().split(" ").map(Number));
  }
});
