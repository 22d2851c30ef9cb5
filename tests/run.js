// Runs the named checks: `npm test -- api browser`. The default is all but `hosts`, and `all` is every one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { stop } from "../wasm/toolchain/process.ts";
import { checks } from "./support/checks.js";
import { installChromium } from "./support/chromium.js";

/** Two of these run at a time, the longest first. Checks that share a build folder run one after another. */
const groups = [["browser"], ["lint", "core", "tidy", "library"], ["hosts"], ["api"]];

/** In a process of its own, whose output is held back so that it does not mix with another's. */
async function runApart(name) {
  const began = performance.now();
  const child = spawn(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), name]);
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`\n== ${name} ${status === 0 ? "passed" : "FAILED"} in ${seconds} s\n${output}${errors}`);
  return status === 0;
}

const given = process.argv.slice(2);
const names =
  given[0] === "all" ? groups.flat() : given.length > 0 ? given : groups.flat().filter((name) => name !== "hosts");
const unknown = names.find((name) => !Object.hasOwn(checks, name));
if (unknown) stop(`There is no check "${unknown}". Choose from ${groups.flat().join(", ")} or all.`);

if (names.length === 1) checks[names[0]]();
else {
  const failed = [];
  const waiting = groups.map((group) => group.filter((name) => names.includes(name)));
  const work = async () => {
    for (let group = waiting.shift(); group; group = waiting.shift()) {
      for (const name of group) if (!(await runApart(name))) failed.push(name);
    }
  };
  // Before two checks can both set about it.
  if (names.includes("browser") && names.includes("hosts")) installChromium();
  await Promise.all([work(), work()]);
  if (failed.length > 0) stop(`These checks failed: ${failed.join(", ")}.`);
}
