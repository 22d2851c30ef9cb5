import type { Core } from "./core.ts";

export function drawCalls(_core: Core) {
  return {};
}
