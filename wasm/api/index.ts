import packed from "../../build/wasm/core.wasm";
import { startCore } from "./core.ts";
import { drawCalls } from "./draws.ts";

export { beta, point } from "./belief.ts";

export async function load() {
  const core = await startCore(packed);
  return { ...drawCalls(core) };
}
