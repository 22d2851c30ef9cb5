// The files in tests/cases/workbooks were saved by Gnumeric 1.12.55.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readData } from "../../../dist/api.mjs";

const saved = (name) => readFileSync(new URL(`../../cases/workbooks/${name}`, import.meta.url));
const survey = { successes: 12, trials: 20, missing: 0 };

function withSheet(change) {
  const parts = unzipSync(saved("typed-cells.xlsx"));
  const path = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 1 });
}

test("a sheet of notes raises no question", async () => {
  assert.deepEqual(await readData(saved("notes-and-survey.xlsx")), survey);
});

test("two sheets of data raise one", async () => {
  await assert.rejects(readData(saved("two-sheets.xlsx")), { field: "sheet", choices: ["counts.csv", "typed.csv"] });
  assert.deepEqual(await readData(saved("two-sheets.xlsx"), { sheet: "counts.csv" }), survey);
});

test("booleans, formulas, errors, dates and accents", async () => {
  const by = (group) => readData(saved("typed-cells.xlsx"), { group });
  assert.deepEqual((await by("class")).groups, [
    { name: "Mañana", successes: 2, trials: 2, missing: 0 },
    { name: "Tarde & noche", successes: 1, trials: 2, missing: 1 },
  ]);
  const dates = (await by("date")).groups.map(({ name }) => name);
  assert.deepEqual(dates, ["2024-03-01", "2024-03-02", "2024-03-04"]);
});

test("a long sheet, where there is no Worker to unzip it", async () => {
  const added = Array.from({ length: 30_000 }, (_, index) => index + 9);
  const rows = added.map((row) => `<row r="${row}"><c r="D${row}"><v>${row % 3 ? 0 : 1}</v></c></row>`);
  const bytes = withSheet((xml) => xml.replace("</sheetData>", `${rows.join("")}</sheetData>`));
  assert.deepEqual(await readData(bytes), { successes: 10_003, trials: 30_004, missing: 1 });
});

test("the size limit holds after unzipping", async () => {
  const bytes = withSheet((xml) => xml + " ".repeat(50 * 2 ** 20));
  await assert.rejects(readData(bytes), { code: "limit", message: /once unzipped, but must be at most 50 MB/ });
});

test("a sheet that reaches the far corner is refused", async () => {
  const bytes = withSheet((xml) => xml.replace(/(<dimension ref="A1:)\w+/, "$1XFD1048576"));
  await assert.rejects(readData(bytes), { code: "limit", message: /1048576 × 16384 cells/ });
});

test("other formats and damaged files are told what to save instead", async () => {
  const cut = saved("typed-cells.xlsx").subarray(0, 2000);
  for (const bytes of [saved("old-format.xls"), cut, zipSync({ "content.xml": strToU8("<a/>") })]) {
    await assert.rejects(readData(bytes), { code: "invalid", message: /Save it as CSV/ });
  }
});
