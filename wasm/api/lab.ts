import { accuracyCalls } from "./accuracy.ts";
import { categoryCalls } from "./categories.ts";
import { contrastCalls } from "./contrast.ts";
import type { Core } from "./core.ts";
import { drawCalls } from "./draws.ts";
import { inferenceCalls } from "./inference.ts";
import { limitCalls } from "./limits.ts";
import { pilotCalls } from "./pilots.ts";
import { priorCalls } from "./priors.ts";
import { simulationCalls } from "./simulation.ts";
import { updatingCalls } from "./updating.ts";

export type { Data } from "./counts.ts";

/** Every call of the API, on one running module. */
export function createLab(core: Core) {
  return {
    ...priorCalls(core),
    ...updatingCalls(core),
    ...inferenceCalls(core),
    ...limitCalls(core),
    ...drawCalls(core),
    ...contrastCalls(core),
    ...categoryCalls(core),
    ...simulationCalls(core),
    ...accuracyCalls(core),
    ...pilotCalls(core),
  };
}

export type Lab = ReturnType<typeof createLab>;
