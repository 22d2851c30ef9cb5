// Students do their homework in real R, from the words of the sheet and with R's own draws, and the page marks it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/api.mjs";
import { readFragment } from "../../web/model/scenario/link.ts";
import { readScenario } from "../../web/model/scenario/schema.ts";
import { answersTo } from "../../web/worker/homework/answers.ts";
import { markInEnglish as mark } from "../support/english.js";
import { condaTools, scratchFolder } from "../support/tools.js";
import { finished } from "../support/whole-report.js";
import { assignments, helpers } from "./homework-work.js";

const lab = await load();
const r = condaTools("coda", ["r-base=4.5", "r-coda"]);
const file = join(scratchFolder(), "work.R");
const students = 1000;

/** Each student's answers as typed, to four decimal places. */
function answersFrom(work, draws) {
  writeFileSync(
    file,
    `${helpers}\nset.seed(1)\nS <- ${draws}\nfor (student in 1:${students}) cat(sprintf("%.4f", {${work}}), "\\n")`,
  );
  const lines = r("Rscript", [file]).trim().split("\n");
  assert.equal(lines.length, students);
  return lines.map((line) => line.trim().split(" "));
}

for (const { link, ask, right, wrong, unmarked } of assignments) {
  test(`${link}: ${ask.join(", ")}`, (t) => {
    const items = ask.map((id) => `sim:${id}`);
    const { scenario, problems } = readScenario({ ...readFragment(link), ask: items.join() });
    assert.deepEqual(problems, []);
    const answers = finished(answersTo(lab, scenario));
    /** For each question, how many students get this verdict. */
    const countsOf = (work, verdict) => {
      const typed = answersFrom(work, scenario.draws);
      return answers.map(
        (answer, index) => typed.filter((one) => mark(one[index], answer, 4).isRight === verdict).length,
      );
    };

    // At one failure in 10,000, three in a class of 1,000 have a probability of 0.00015.
    const failed = countsOf(right, false);
    t.diagnostic(`right work fails: ${failed}`);
    assert.ok(Math.max(...failed) <= 2, `right work fails ${failed} times`);
    assert.deepEqual(
      answers.map((answer) => !!answer?.range && !answer.admits),
      ask.map(() => !unmarked),
    );
    for (const [mistake, work] of Object.entries(wrong)) {
      const passed = countsOf(work, true);
      t.diagnostic(`${mistake} passes: ${passed}`);
      assert.ok(Math.max(...passed) <= (unmarked ? 0 : students / 100), `${mistake} passes ${passed} times`);
    }
  });
}
