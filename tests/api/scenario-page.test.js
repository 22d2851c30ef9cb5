import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findPreset, presets } from "../../web/model/scenario/presets.ts";
import { defaultText, names } from "../../web/model/scenario/schema.ts";
import { viewNames } from "../../web/model/scenario/views.ts";
import { reportOf } from "../support/report.js";

const page = readFileSync(new URL("../../docs/scenario.md", import.meta.url), "utf8");
const sectionOf = (heading) => page.split(/^## /m).find((section) => section.startsWith(heading));
const codeIn = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, code]) => code);
const linesOf = (section) => section.split("\n").map((line) => line.split("|").slice(1).map(codeIn));

test("docs/scenario.md has every name of a scenario, with its default", () => {
  const lines = linesOf(sectionOf("Names"));
  for (const name of names) {
    const [, defaults] = lines.find(([listed]) => listed?.includes(name)) ?? assert.fail(`${name} is missing`);
    if (defaultText(name)) assert.deepEqual(defaults, [defaultText(name)], name);
  }
});

test("docs/scenario.md has the id of every panel, block and row of the presets", () => {
  const pattern = (code) =>
    RegExp(
      `^${code
        .replace(/{(.*?)}/g, (_, list) => `(${list.replaceAll(",", "|")})`)
        .replaceAll("N", "\\d?")
        .replaceAll("X", "[\\d.]+")}$`,
    );
  const sections = sectionOf("Ids").split(/^### /m);
  for (const rawScenario of [...viewNames.map((view) => ({ view })), ...presets.map(({ id }) => ({ preset: id }))]) {
    const { scenario, panels, rows } = reportOf(rawScenario);
    const section = sections.find((each) => codeIn(each.split("\n")[0]).includes(scenario.view));
    const patterns = codeIn(section).map(pattern);
    for (const { id } of [...panels, ...panels.flatMap(({ blocks }) => blocks), ...rows]) {
      assert.ok(
        patterns.some((each) => each.test(id)),
        `${id} of ${scenario.view} is missing`,
      );
    }
  }
});

test("the presets that docs/scenario.md names exist", () => {
  const ids = linesOf(sectionOf("Presets")).flatMap(([listed = []]) => listed);
  assert.ok(ids.length > 10);
  assert.deepEqual(
    ids.filter((id) => !findPreset(id)),
    [],
  );
});
