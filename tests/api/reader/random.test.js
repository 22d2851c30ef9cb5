import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LabError, readCategories, readData } from "../../../dist/api.mjs";
import { chance } from "../../support/chance.js";

async function assertAnswers(reading, input) {
  const result = await reading.catch((error) => assert.ok(error instanceof LabError, `${error.stack}\n${input}`));
  if (!result) return;
  const numbers = [result.missing, ...(result.counts ?? [result.successes, result.trials - result.successes])];
  assert.ok(
    numbers.every((number) => Number.isInteger(number) && number >= 0),
    input,
  );
}

test("any text gives counts or a LabError", async () => {
  const { below, pick } = chance(1);
  const words =
    "yes no y n 1 0 12 -3 1e999 1,048 T HTTH NA count total successes trials id a # ( ) [1] é 😀 \ud800 --- ```";
  const pieces = [...words.split(" "), ...',,,,,;\t |:"\r\n\n\n\n\n'];
  for (let round = 0; round < 3000; round++) {
    const text = Array.from({ length: below(30) }, () => pick(pieces)).join("");
    const options = pick([{}, {}, { success: "yes" }, { header: false }, { group: "a", order: true }, { count: "n" }]);
    await assertAnswers(pick([readData, readCategories])(text, options), JSON.stringify([text, options]));
  }
});

test("a damaged workbook gives counts or a LabError", async () => {
  const { below } = chance(2);
  const whole = readFileSync(new URL("../../cases/workbooks/typed-cells.xlsx", import.meta.url));
  for (let round = 0; round < 100; round++) {
    const bytes = Uint8Array.from(whole);
    bytes[below(bytes.length)] = below(256);
    await assertAnswers(readData(bytes), `round ${round}`);
  }
});

test("a survey gives its own counts however it is saved", async () => {
  const { below, pick } = chance(3);
  const spellings = [
    ["no", "yes"],
    ["N", "Y"],
    ["0", "1"],
    ["0.0", "1.0"],
    ["FALSE", "TRUE"],
    ["T", "H"],
    ["Failure", "Success"],
  ];
  const encodings = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    (text) => Buffer.from(text, "latin1"),
  ];
  for (let round = 0; round < 1000; round++) {
    const words = pick(spellings);
    const outcomes = [...Array.from({ length: 2 + below(30) }, () => pick([0, 0, 1, 1, 1, undefined])), 1, 0];
    const columns = [
      ["nº", (index) => index + 1],
      ["name", (index) => `"Núñez, ${index}; Jr"`],
      ["height", (index) => 150.5 + (index % 7)],
    ].filter(() => below(2));
    const answer = (index) => pick(["", " "]) + (words[outcomes[index]] ?? "NA");
    columns.splice(below(columns.length + 1), 0, [pick(["día", "Q1", "Do you agree?"]), answer]);
    const delimiter = pick([",", ";", "\t", ", "]);
    const lines = [
      columns.map(([name]) => name),
      ...outcomes.map((_, index) => columns.map(([, cell]) => cell(index))),
    ].map((cells) => cells.join(delimiter) + pick(["\n", "\r\n", "\n\n"]));
    const text = pick(["", "Dining survey, spring\n\n", "# exported\n"]) + lines.join("");
    const successes = outcomes.filter((outcome) => outcome === 1).length;
    const missing = outcomes.filter((outcome) => outcome === undefined).length;
    const { skipped, ...result } = await readData(pick(encodings)(text)).catch(({ message }) => ({ message }));
    assert.deepEqual(result, { successes, trials: outcomes.length - missing, missing }, JSON.stringify([text, result]));
  }
});
