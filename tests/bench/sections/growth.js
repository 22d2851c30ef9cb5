import { load } from "/dist/api.mjs";
import { readScenario } from "../../../web/model/scenario/schema.ts";
import { buildReport } from "../../../web/worker/views/build.ts";
import { gaugedLab, memoryUse } from "../../support/memory.js";
import { randomInputs } from "../page/inputs.js";
import { bestTime } from "../page/race.js";
import { threeDigits } from "../table.js";

const megabytes = (bytes) => threeDigits(bytes / 1e6);

/** The report's first step, which leaves out only the errors that need a pilot simulation. */
function picture(lab, names) {
  const rawScenario = Object.fromEntries(Object.entries(names).map(([name, value]) => [name, String(value)]));
  return buildReport(lab, readScenario(rawScenario).scenario).next();
}

export default async function* ({ seed }) {
  const random = randomInputs(seed);
  const curves = random.several(20, () => `beta(${random.between(1, 30)},${random.between(1, 30)}):1`);
  const usual = { prior: `mixture(${curves[0]})`, data: "12/20", draws: 10_000, future: 20, above: 0.5 };
  const factors = [
    ["draws", [10_000, 100_000], (draws) => ({ draws })],
    ["draws", [100_000, 1_000_000], (draws) => ({ draws })],
    ["future size", [20, 200], (future) => ({ future })],
    ["future size", [1000, 10_000], (future) => ({ future })],
    ["curves", [2, 20], (count) => ({ prior: `mixture(${curves.slice(0, count)})` })],
    ["points", [1000, 10_000], (count) => ({ prior: `grid(${count})` })],
  ];
  const rows = [];
  for (const [factor, sizes, change] of factors) {
    const { lab, bytes } = await gaugedLab(load);
    // The compiler's warming up would flatter the larger size.
    bestTime(() => picture(lab, usual), 500);
    const [less, more] = sizes.map((size) => ({
      time: bestTime(() => picture(lab, { ...usual, ...change(size) }), 300),
      memory: megabytes(bytes()),
    }));
    rows.push({
      factor,
      sizes: sizes.join(" → "),
      milliseconds: `${threeDigits(less.time)} → ${threeDigits(more.time)}`,
      growth: `${(more.time / less.time).toFixed(1)}×`,
      MB: `${less.memory} → ${more.memory}`,
    });
  }
  yield { title: "The simulate report at ten times the size: time and WebAssembly memory", rows };

  const { before, after, longRun } = await memoryUse(load);
  yield {
    title: "WebAssembly memory for simulate",
    rows: [
      { measure: "at S = 1,000,000", MB: megabytes(longRun), must: 64 },
      { measure: "growth over 10,000 changes", MB: megabytes(after - before), must: 0 },
    ],
  };
}
