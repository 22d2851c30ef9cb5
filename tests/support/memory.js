import { readScenario } from "../../web/model/scenario/schema.ts";
import { buildReport } from "../../web/worker/views/build.ts";
import { finished } from "./whole-report.js";

/** A lab of its own, with a gauge of its WebAssembly memory in bytes, which the API keeps to itself. */
export async function gaugedLab(load) {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memory = Object.values(instance.exports).find((exported) => exported instanceof WebAssembly.Memory);
    return instance;
  };
  try {
    return { lab: await load(), bytes: () => memory.buffer.byteLength };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}

/** Memory for `simulate` at S = 1,000,000, and before and after 10,000 changes of scenario. */
export async function memoryUse(load) {
  const { lab, bytes } = await gaugedLab(load);
  function change(step, draws = 10 + (step % 500)) {
    const rawScenario = {
      prior: `beta(${1 + (step % 37)},3)`,
      data: `${step % 21}/20`,
      future: "5",
      draws: `${draws}`,
    };
    const work = buildReport(lab, { ...readScenario(rawScenario).scenario, seed: step });
    // As in a drag, most jobs are dropped once their picture is drawn.
    return step % 20 === 0 ? finished(work) : work.next();
  }
  // The small runs come first, since the room that a long run leaves free would hide a leak.
  change(0, 10_000);
  const before = bytes();
  for (let step = 1; step <= 10_000; step++) change(step);
  const after = bytes();
  const { rows } = change(0, 1_000_000);
  return { before, after, longRun: bytes(), longRunDraws: rows[0].draws };
}
