import assert from "node:assert/strict";
import { test } from "node:test";
import { readCategories, readData } from "../../../dist/api.mjs";

const read = (text, options) => readData(text.replaceAll("¶", "\n"), options);

const questions = [
  ["friday,mac¶yes,no¶no,no", "column", ["friday", "mac"]],
  ["1,0¶0,0¶1,1", "column", ["Column 1", "Column 2"]],
  ["id,sex,pizza¶1,M,ham¶2,F,ham¶3,F,cheese", "column", ["sex", "pizza"]],
  ["id,pizza¶1,cheese¶2,ham¶3,Cheese", "success", ["cheese", "ham"]],
  ["id,a¶1,yes¶2,maybe¶3,no", "success", ["yes", "maybe", "no"]],
  ["maybe¶yes¶no", "success", ["maybe", "yes", "no"]],
  ["name,a¶Al,yse¶Bo,yes¶Cy,no", "success", ["yse", "yes", "no"]],
  ["yse, no, yes, no", "success", ["yse", "no", "yes"]],
  ["Survey¶friday¶yes¶no", "success", ["friday", "yes", "no"]],
  ["HTHHXTHT", "success", ["H", "T", "X"]],
  ["1¶0¶10¶1¶0", "success", ["1", "0", "10"]],
  ["a¶1¶2¶2¶1", "success", ["1", "2"]],
  ["HH¶HT¶HH", "success", ["HH", "HT"]],
  ["T¶T¶T", "success", ["T"]],
  ["yes,no,maybe¶12,8,3", "success", ["yes", "no", "maybe"]],
  ["class,yes,no,undecided¶A,12,8,3¶B,5,4,2", "success", ["yes", "no", "undecided"]],
  ["q1 q2 q3 q4¶1 0 1 1¶0 0 1 0¶1 1 0 0", "column", ["q1", "q2", "q3", "q4"]],
  ["answer,percent¶yes,60%¶no,40%", "count", ["percent", "none"]],
  ["friday,pupils¶yes,12¶no,8", "count", ["pupils", "none"]],
  ["ham,1¶egg,2¶cheese,3", "count", ["Column 2", "none"]],
  ["id,friday,count¶1,yes,3¶2,yes,4¶3,no,2", "count", ["count", "none"]],
  ["name,age,sex,friday¶Al,19,M,yes¶Bo,19,F,no¶Cy,20,F,yes", "column", ["sex", "friday"]],
  ["variant,visitors,conversions¶A,1000,50¶B,1200,65", "column", ["variant", "none"]],
  ["smoker,ill,asked¶yes,5,20¶no,3,30", "column", ["smoker", "none"]],
  ["answer,weight¶yes,12¶no,8¶yes,4¶no,6", "count", ["weight", "none"]],
  ["Type,Cases,Deaths¶P,209,20¶N,92,5¶N,133,0¶P,50,4", "column", ["Type", "none"]],
  ["Answer\tShare\t¶Yes\t75%\t30¶No\t25%\t10¶\tAnswered\t45¶\tSkipped\t2", "count", ["Column 3", "none"]],
  ["id,a¶1,yes¶2,no¶3,no¶4,yes¶,checked by Al", "skip", [[6], "none"]],
  ["y,n¶12,20", "trials", ["n", "none"]],
  ["x,n¶0,8¶1,12", "column", ["x", "none"]],
  ["pizza¶cheese¶ham¶cheese", "header", [true, false]],
  ["1 2 3¶8 12 9", "header", [true, false]],
  ["id,a¶1,yes¶2,¶3,yes", "blank", ["failure", "missing"]],
  ["successes,trials¶1,1¶1,2¶2,3¶2,5", "skip", [[2, 3, 4], "none"]],
  ["yes,no¶3,1¶5,4¶9,4¶12,9", "skip", [[2, 3, 4], "none"]],
  ["outcome,count¶success,12¶failure,8¶n,20", "skip", [[4], "none"]],
  ["a,count¶yes,1¶no,2¶A Total,3¶yes,4", "skip", [[4], "none"]],
  ["id,a¶1,1¶2,0¶3,1¶4,1¶5,0¶Summe,3", "skip", [[7], "none"]],
  ['id,days¶1,"Fri;Sat"¶2,Fri¶3,Sun¶4,Fri', "separator", [";", "none"]],
];

for (const [text, field, choices] of questions) {
  test(`asks for ${field}: ${text}`, async () => {
    await assert.rejects(read(text), (error) => {
      assert.deepEqual([error.code, error.field, error.choices], ["ambiguous", field, choices]);
      for (const choice of choices) assert.ok(error.message.includes(JSON.stringify(choice)));
      return true;
    });
    await read(text, { [field]: choices[0] }).catch((error) => assert.notEqual(error.field, field));
  });
}

const mistakes = [
  ["", /empty/],
  [" ¶,,¶", /empty/],
  ["student,friday¶", /no rows/],
  ["student¶1¶2¶3", /No column holds outcomes/],
  ["name,AB,H¶Al,99,26¶Bo,19,18¶Cy,45,11", /say which are the successes and which the trials/],
  ["student,friday¶1,¶2,NA", /no answers under "friday"/],
  ['id,a¶1,yes¶2,"no¶3,yes', /Row 3 opens a quotation mark/],
  ["name,a¶Al,yes¶Smith, Bo,no", /Row 3 has 3 cells/],
  ["a,count¶yes,1,048¶no,8", /Row 2 has 3 cells/],
  ["a,count¶yes,1.048¶no,8", /Row 2 has "1.048"/],
  ["a,count¶yes,12¶no,-8", /Row 3 has "-8"/],
  ["a,count¶yes,¶no,", /Row 2 has nothing under "count"/],
  ["a,count¶yes,¶no,8", /Row 2 has nothing/],
  ["day,count¶Friday,many¶Monday,8¶Sunday,2", /Row 2 has "many"/, { success: "Monday" }],
  ["a,count¶yes,12¶no,8¶Total,25", /total of 25.*add up to 20/],
  ["arm,successes,trials", /no rows/],
  ["arm,successes,trials¶A,about 5,8¶B,7,12", /Row 2 has "about 5"/],
  ["arm,successes,trials¶A,5,2.500¶B,7,2.400", /Row 2 has "2.500"/],
  ["successes,trials¶21,20", /21 outcomes, but only 20 trials/],
  ["n,20¶y,12", /"n" may be the failures or the trials/],
  ["outcome,count¶success,12¶n,20", /"n" may be the failures or the trials/],
  ['name,note,a¶Al,x,yes¶Bo,",no¶Cy,",yes', /Row 3 opens a quotation mark/],
  ["Visitors,1000¶Conversions,50", /"Visitors" may be the failures or the trials/, { success: "Conversions" }],
  ["x¶no :12¶yes:30 (all)", /could not be split/],
  ["%PDF-1.7\0", /not plain text/],
  ["a¶yes¶no", /column is "b", but must be one of "a"/, { column: "b" }],
  ["a¶ham¶ham¶egg", /success is "hat", but must be one of "ham", "egg"/, { success: "hat", header: true }],
  ["a¶yes¶no", /cannot have two roles/, { column: "a", group: "a" }],
  ["a¶yes¶no", /"colum"/, { colum: "a" }],
  ["a¶yes¶no", /column is 1, but must be a name/, { column: 1 }],
];

for (const [text, message, options] of mistakes) {
  test(`names the cause: ${message.source}`, () => assert.rejects(read(text, options), { code: "invalid", message }));
}

test("refuses what is neither text nor bytes", async () => {
  for (const source of [undefined, null, 12, {}]) await assert.rejects(readData(source), { code: "invalid" });
});

test("refuses too many columns, and too long a run", async () => {
  await assert.rejects(read(`a${",".repeat(16_384)}¶yes,¶no,`), { code: "limit", message: /16,384 columns/ });
  await assert.rejects(read("H".repeat(1e7 + 1)), { code: "limit", message: /10,000,000/ });
});

test("refuses more than 50 MB without reading it", async () => {
  const bytes = new Uint8Array(50 * 2 ** 20 + 1);
  const unread = Object.assign(new Blob([bytes]), { arrayBuffer: assert.fail });
  for (const source of [bytes, unread, "1".repeat(bytes.length)]) {
    await assert.rejects(readData(source), { code: "limit", message: /50\.1 MB, but must be at most 50 MB/ });
  }
});

test("takes no column for the failures, or for a category, only because it is left over", async () => {
  await assert.rejects(read("team,week,wins¶A,1,21¶B,2,17", { successes: "wins" }), { field: "failures" });
  const totalled = "race,yes,no,weighted¶White,2,4,6¶Black,1,9,10";
  await assert.rejects(read(totalled, { success: "yes" }), { field: "failures", choices: ["no", ["no", "weighted"]] });
  await assert.rejects(readCategories(totalled.replaceAll("¶", "\n")), {
    field: "count",
    message: /"weighted" may be the total/,
  });
});

test("asks whether a group or a number with many values is the category of a tally", () => {
  const rows = Array.from({ length: 24 }, (_, row) => `${row >> 1},T${row % 2},${5 + row}`);
  return assert.rejects(readCategories(`borers,treat,freq\n${rows.join("\n")}`), { choices: ["borers", "treat"] });
});

test("offers to set aside the rows that have no counts", () =>
  assert.rejects(read("Team,Win,Loss¶A,3,2¶B,—,—", { successes: "Win", failures: "Loss" }), {
    field: "skip",
    choices: [[3]],
  }));

test("asks about a second row of headings, though its tick boxes' headings come again", () =>
  assert.rejects(read("id,Seen?,Which?,¶,Response,A,B¶101,Yes,A,B¶102,No,,", { column: "Seen?", success: "Yes" }), {
    field: "header",
    choices: [1, 2],
  }));

test("a column of trials or of labels is not taken for a category without a question", async () => {
  const studies = "study y n\n1 3 10\n2 5 12\n3 4 9";
  await assert.rejects(readCategories(studies), { code: "ambiguous", field: "trials", choices: ["n", "none"] });
  assert.deepEqual((await readCategories(studies, { trials: "n" })).counts, [12, 19]);
  assert.deepEqual((await readCategories(studies, { trials: "none" })).counts, [12, 31]);

  const lakes = "lake size a b c\n1 1 23 4 2\n1 0 7 0 1\n2 1 5 11 1\n2 0 13 8 6";
  const choices = ["size a b c", "a b c", "lake size a b c"].map((names) => names.split(" "));
  await assert.rejects(readCategories(lakes, { column: "none" }), { field: "count", choices });
});
