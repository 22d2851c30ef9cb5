// Gnumeric 1.12.55 saved typed-cells.xlsx, two-sheets.xlsx, notes-and-survey.xlsx and old-format.xls.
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
  const by = (group) => readData(saved("typed-cells.xlsx"), { group, column: "friday" });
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
  const { successes, trials, missing } = await readData(bytes, { column: "friday" });
  assert.deepEqual([successes, trials, missing], [10_003, 30_004, 1]);
});

test("the size limit holds after unzipping", async () => {
  const bytes = withSheet((xml) => xml + " ".repeat(50 * 2 ** 20));
  await assert.rejects(readData(bytes), { code: "limit", message: /once unzipped, but must be at most 50 MB/ });
});

test("a value in the far corner is refused", async () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  await assert.rejects(readData(withSheet((xml) => xml.replace("</sheetData>", far))), { message: /Row 1048576/ });
});

test("rows that a filter hides are counted, and the result says so", async () => {
  const result = await readData(saved("filtered.xlsx"), { column: "answer" });
  assert.deepEqual(result, { successes: 3, trials: 5, missing: 0, hiddenRows: 2 });
});

test("a zip that holds one CSV opens, and one that holds two asks", async () => {
  const csv = strToU8("id,friday\n1,yes\n2,no\n3,no");
  const one = zipSync({ "Survey.csv": csv, "__MACOSX/._Survey.csv": Uint8Array.of(0, 5) });
  assert.deepEqual(await readData(one), { successes: 1, trials: 3, missing: 0 });
  await assert.rejects(readData(zipSync({ "a.csv": csv, "b.csv": csv })), {
    field: "sheet",
    choices: ["a.csv", "b.csv"],
  });
});

test("other formats and damaged files are told what to save instead", async () => {
  const cut = saved("typed-cells.xlsx").subarray(0, 2000);
  for (const bytes of [saved("old-format.xls"), cut, zipSync({ "content.xml": strToU8("<a/>") })]) {
    await assert.rejects(readData(bytes), { code: "invalid", message: /Save it as CSV/ });
  }
});
