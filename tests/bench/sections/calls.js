import { openData, readCategories, readData } from "/dist/api.mjs";
import { callsOn } from "../page/calls.js";
import { randomInputs } from "../page/inputs.js";
import { bestTime } from "../page/race.js";
import { threeDigits } from "../table.js";

const sizes = {
  small: { curves: 1, points: 0, trials: 40, future: 20, draws: 10_000, categories: 3, rows: 100 },
  large: { curves: 20, points: 1000, trials: 1e6, future: 1000, draws: 1_000_000, categories: 20, rows: 100_000 },
};

async function timeReading(read, text) {
  const times = [];
  while (times.length < 3) {
    const start = performance.now();
    await read(text);
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

export default async function* ({ lab, seed }) {
  const rows = {};
  for (const [column, size] of Object.entries(sizes)) {
    const random = randomInputs(seed);
    const note = (call, time) => (rows[call] = { call, ...rows[call], [column]: threeDigits(time) });
    for (const [name, call] of Object.entries(callsOn(lab, random, size))) note(name, bestTime(call));
    const text = `answer\n${random.several(size.rows, () => (random.between(1, 4) > 2 ? "yes" : "no")).join("\n")}`;
    for (const [name, read] of Object.entries({ openData, readData, readCategories })) {
      note(name, await timeReading(read, text));
    }
  }
  yield { title: "Sizes of input", rows: Object.entries(sizes).map(([input, size]) => ({ input, ...size })) };
  yield { title: "API calls: milliseconds", rows: Object.values(rows) };
}
