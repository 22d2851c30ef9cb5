// Random tables as programs write them. Each gives its true counts, or a question whose answers lead to them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { openData } from "../../../dist/api.mjs";
import { chance } from "../../support/chance.js";
import { printTable, writers } from "../../support/table-writers.js";

const effort = Number(process.env.RANDOM_EFFORT ?? 1);
const firstSeed = Number(process.env.RANDOM_SEED ?? 1);
const spellings = [
  ["yes", "no"],
  [1, 0],
  ["TRUE", "FALSE"],
  ["lived", "died"],
  ["Ja", "Nein"],
  [2, 1],
  ["H", "T"],
];
const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Each shape gives headings, rows, the true counts, and the options that name what only the reader can know. */
const shapes = {
  observations({ below, pick }, size) {
    const [success, failure] = pick(spellings);
    const outcomes = [
      ...times(size, () => pick([success, success, failure, failure, failure, null])),
      success,
      failure,
    ];
    const columns = [
      ["id", (row) => 101 + row],
      ["name", (row) => `Núñez, "${row}"; Jr`],
      ["height", () => 150.5 + below(30)],
      ["age", () => 18 + below(40)],
      ["sex", () => pick(["F", "M"])],
      ["treated", () => below(2)],
    ].filter(() => below(3) === 0);
    columns.splice(below(columns.length + 1), 0, [pick(["cured", "Q1", "Do you agree?"]), (row) => outcomes[row]]);
    const successes = outcomes.filter((outcome) => outcome === success).length;
    const counts = [successes, successes + outcomes.filter((outcome) => outcome === failure).length];
    return [
      columns.map(([name]) => name),
      outcomes.map((_, row) => columns.map(([, cell]) => cell(row))),
      counts,
      success,
    ];
  },
  "a row for each count"({ below, pick }, size) {
    const [success, failure] = pick(spellings);
    const cells = times(1 + (size >> 3), () => [below(90), 1 + below(90)]);
    const label = cells.length > 1 ? pick([(row) => [`site ${row}`], (row) => [1990 + row]]) : () => [];
    const rows = cells.flatMap(([hits, misses], row) => [
      [...label(row), success, hits],
      [...label(row), failure, misses],
    ]);
    const headings = [
      ...label(0).map((cell) => (cell > 0 ? "year" : "site")),
      "answer",
      pick(["Freq", "n", "value", "Anzahl"]),
    ];
    return [headings, rows, [sum(cells.map(([hits]) => hits)), sum(cells.flat())], success];
  },
  "a column for each count"({ below, pick }, size) {
    const hasTrials = below(2) === 0;
    const names = pick(
      hasTrials
        ? [
            ["successes", "trials"],
            ["y", "n"],
            ["conversions", "visitors"],
            ["dead", "exposed"],
          ]
        : [
            ["yes", "no"],
            ["survived", "died"],
          ],
    );
    const most = pick([2, 40, 5000]);
    const cells = times(1 + (size >> 2), () => [below(most), 2 + below(60)]);
    const label = pick([() => [], (row) => [`arm ${row}`], (row) => [0.5 + row]]);
    const rows = cells.map(([hits, misses], row) => [...label(row), hits, hasTrials ? hits + misses : misses]);
    return [
      [...label(0).map(() => "dose"), ...names],
      rows,
      [sum(cells.map(([hits]) => hits)), sum(cells.flat())],
      undefined,
    ];
  },
};

/** Whether some run of answers to the questions gives the true counts. */
function leadsTo(data, options, counts) {
  const { result, problem } = data.outcomes(options);
  if (result) return isDeepStrictEqual([result.successes, result.trials], counts);
  const { field, choices = [] } = problem;
  return !(field in options) && choices.some((choice) => leadsTo(data, { ...options, [field]: choice }, counts));
}

async function assertRead(source, counts, success, random) {
  const data = await openData(source);
  // A success may be named only where the table shows it.
  const options = success !== undefined && random.below(2) ? { success } : {};
  const { result, problem } = data.outcomes(options);
  const shown = typeof source === "string" ? source.slice(0, 400) : JSON.stringify(data.outcomes().grid);
  assert.ok(leadsTo(data, options, counts), `${JSON.stringify([options, counts, result ?? problem])}\n${shown}`);
}

for (const [shape, make] of Object.entries(shapes)) {
  for (const [program, write] of Object.entries(writers)) {
    test(`${shape}, from ${program}`, async () => {
      const random = chance(firstSeed + 1000 * program.length + shape.length);
      for (let round = 0; round < 25 * effort; round++) {
        const size =
          round === 0 && program !== "a workbook" && shape === "observations"
            ? 20_000
            : random.pick([2, 5, 12, 40, 600]);
        const [headings, rows, counts, success] = make(random, size);
        await assertRead(await write(headings, rows), counts, success, random);
      }
    });
  }
}

test("print(table()), of one variable and of two", async () => {
  const random = chance(firstSeed);
  const { below, pick } = random;
  for (let round = 0; round < 300 * effort; round++) {
    const [success, failure] = pick(spellings);
    const levels = [success, failure].sort();
    const labels = pick([[undefined], ["A", "B"], ["F", "M"], ["ctl", "low", "high"], ["no", "yes"], [0, 1]]);
    const rows = labels.map((label) => ({ label, counts: times(2, () => 2 + below(pick([9, 3000]))) }));
    const counts = [
      sum(rows.map(({ counts }) => counts[levels.indexOf(success)])),
      sum(rows.flatMap(({ counts }) => counts)),
    ];
    await assertRead(printTable(pick(["", "cured"]), levels, rows), counts, success, random);
  }
});

test("print(table()), with so many categories that it wraps", async () => {
  const { below, pick } = chance(firstSeed);
  for (let round = 0; round < 50 * effort; round++) {
    const across = 3 + below(10);
    const categories = times(across * (1 + below(3)) + 1 + below(across - 1), pick([String, (index) => `c${index}`]));
    const counts = categories.map(() => 1 + below(500));
    const blocks = times(Math.ceil(counts.length / across), (block) => [block * across, (block + 1) * across]);
    const text = blocks.map((ends) =>
      printTable("", categories.slice(...ends), [{ counts: counts.slice(...ends) }]).slice(1),
    );
    const data = await openData(`${pick(["", "x"])}\n${text.join("")}`);
    const { result, problem } = data.categories();
    // A count that happens to be the sum of the rest is asked about.
    assert.deepEqual(problem?.field === "skip" ? data.categories({ skip: "none" }).result : result, {
      categories,
      counts,
      missing: 0,
    });
  }
});
