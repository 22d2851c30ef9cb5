import assert from "node:assert/strict";
import { test } from "node:test";
import { openData, readCategories, readData } from "../../../dist/api.mjs";

const trial = "id,treated,cured\n1,Yes,1\n2,no,0\n3,yes,0\n4,,1\n5,no,NA\n6,YES,1\n";

test("groups, with the rows that have none counted as missing", async () => {
  assert.deepEqual(await readData(trial, { group: "treated", order: true }), {
    successes: 2,
    trials: 4,
    missing: 2,
    groups: [
      { name: "Yes", successes: 2, trials: 3, missing: 0 },
      { name: "no", successes: 0, trials: 1, missing: 1 },
    ],
    order: Uint8Array.of(1, 0, 0, 1),
  });
});

test("groups in every shape of a table of counts", async () => {
  for (const text of [
    "arm,cured,count\nA,yes,5\nA,no,3\nB,no,5\nB,yes,7",
    "arm,yes,no\nA,5,3\nB,7,5",
    "arm,trials,successes\nA,8,5\nB,12,7",
  ]) {
    const { groups, order } = await readData(text, { group: "arm", order: true });
    assert.equal(order, undefined);
    assert.deepEqual(groups, [
      { name: "A", successes: 5, trials: 8, missing: 0 },
      { name: "B", successes: 7, trials: 12, missing: 0 },
    ]);
  }
});

test("categories from rows, counts and a run", async () => {
  for (const text of [
    "id,day\n1,Fri\n2,Sat\n3,fri\n4,\n5,Mon",
    "day,count\nFri,2\nSat,1\nMon,1\nNA,1",
    "Fri Sat Fri NA Mon",
  ]) {
    assert.deepEqual(await readCategories(text), { categories: ["Fri", "Sat", "Mon"], counts: [2, 1, 1], missing: 1 });
  }
});

test("categories give yes and no no precedence, and leave out what is listed as missing", async () => {
  const text = "day,mac\nFri,yes\nFri,no\nSat,no\nrefused,no";
  await assert.rejects(readCategories(text), { choices: ["day", "mac"] });
  const result = await readCategories(text, { column: "day", missing: "refused" });
  assert.deepEqual(result, { categories: ["Fri", "Sat"], counts: [2, 1], missing: 1 });
});

test("a description holds all that was read before the question", async () => {
  const data = await openData("Survey\n\nid,friday\n1,yes\n2,maybe\n3,no\n4,yes\nTotal,4");
  const { column, skipped, values, problem, result } = data.outcomes();
  assert.deepEqual([column, problem.field, result], ["friday", "success", undefined]);
  assert.match(problem.message, /"maybe", first in row 5/);
  assert.deepEqual(skipped, [
    { row: 1, text: "Survey" },
    { row: 8, text: "Total, 4" },
  ]);
  assert.deepEqual(values, [
    { label: "yes", count: 2, role: "success" },
    { label: "maybe", count: 1, role: undefined },
    { label: "no", count: 1, role: "failure" },
  ]);
  assert.deepEqual(data.outcomes({ missing: "maybe" }).result, { successes: 2, trials: 3, missing: 1, skipped });
});

test("two columns side by side are two groups, whether of outcomes or of their counts", async () => {
  const expected = [
    { name: "drug", successes: 2, trials: 3, missing: 0 },
    { name: "placebo", successes: 1, trials: 2, missing: 1 },
  ];
  assert.deepEqual(
    (await readData("drug,placebo\nyes,no\nyes,yes\nno,", { column: ["drug", "placebo"] })).groups,
    expected,
  );
  const counted = await readData("cured,drug,placebo\nyes,2,1\nno,1,1\nNA,0,1", {
    count: ["drug", "placebo"],
    column: "cured",
    skip: "none",
  });
  assert.deepEqual(counted.groups, expected);
});

test("a result names the options that had no part in it", async () => {
  const { ignored } = await readData("yes,no\n12,8", { order: true, blank: "failure", sheet: "Data" });
  assert.deepEqual(ignored, ["order", "blank", "sheet"]);
  assert.deepEqual((await readCategories("Fri Sat Fri", { success: "Fri", header: true })).ignored, [
    "success",
    "header",
  ]);
});

test("a long table of large counts, with quoted line ends wherever it is cut into chunks", async () => {
  const rows = Array.from({ length: 30_000 }, (_, index) => `"day\n${index}",${index},${2 * index + 1}`);
  const text = `day,sales,visits\n${rows.join("\r\n")}\nTotal,449985000,900000000`;
  assert.deepEqual(await readData(text, { successes: "sales", trials: "visits" }), {
    successes: 449_985_000,
    trials: 900_000_000,
    missing: 0,
    skipped: [{ row: 30_002, text: "Total, 449985000, 900000000" }],
  });
});

test("a run longer than a chunk keeps its order", async () => {
  for (const separator of ["", " ", ",", "\n"]) {
    const { order } = await readData(Array(100_000).fill(["1", "0", "0"].join(separator)).join(separator), {
      order: true,
    });
    assert.ok(order.length === 300_000 && order.every((outcome, index) => outcome === (index % 3 ? 0 : 1)));
  }
});

test("a million rows", async () => {
  const rows = Array.from({ length: 1e6 }, (_, index) => `${index + 1},${index % 4 ? "no" : "yes"}`);
  const { order, ...counts } = await readData(`id,friday\n${rows.join("\n")}`, { order: true });
  assert.deepEqual(counts, { successes: 250_000, trials: 1e6, missing: 0 });
  assert.ok(order.length === 1e6 && order.every((outcome, index) => outcome === (index % 4 ? 0 : 1)));
});

test("a column of names is too crowded to be outcomes or groups", async () => {
  const text = `who,friday\n${Array.from({ length: 201 }, (_, index) => `p${index},yes`).join("\n")}`;
  for (const field of ["column", "group"])
    await assert.rejects(readData(text, { [field]: "who" }), { code: "limit", field });
});
