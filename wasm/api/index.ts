import packed from "../../build/wasm/core.wasm";
import { startCore } from "./core.ts";
import { createLab, type Lab } from "./lab.ts";

export { type Belief, beta, type Component, type Curve, discrete, mixture, type Point, point } from "./belief.ts";
export { type ErrorCode, LabError } from "./errors.ts";
export type { Data, Lab } from "./lab.ts";
export type { Plot } from "./plot.ts";
export type { Bounds, Comparison, IntervalKind, IntervalOptions, Quantity, Region } from "./quantity.ts";
export type { ContrastScale, Scale, Subject } from "./subject.ts";

export async function load(): Promise<Lab> {
  return createLab(await startCore(packed));
}
