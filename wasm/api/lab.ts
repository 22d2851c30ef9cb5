import type { Core } from "./core.ts";
import { drawCalls } from "./draws.ts";

export type { Data } from "./counts.ts";

/** Every call of the API, on one running module. */
export function createLab(core: Core) {
  return {
    ...drawCalls(core),
  };
}

export type Lab = ReturnType<typeof createLab>;
