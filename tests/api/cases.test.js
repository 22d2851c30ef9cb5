import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { LabError, load } from "../../dist/api.mjs";
import { assertClose } from "../support/close.js";

const lab = await load();
const folder = new URL("../cases/", import.meta.url);

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  describe(file, () => {
    for (const { name, call, args, expect, refuses, ...tolerance } of JSON.parse(readFileSync(new URL(file, folder)))) {
      test(name, () => {
        if (refuses) assert.throws(() => lab[call](...args), LabError);
        else assertClose(lab[call](...args), expect, tolerance);
      });
    }
  });
}
