import packed from "../../build/wasm/core.wasm";
import { startCore } from "./core.ts";
import { createLab, type Lab } from "./lab.ts";

export {
  type Categories,
  type DataOptions,
  type DataSource,
  type Description,
  type OpenData,
  type Outcomes,
  openData,
  readCategories,
  readData,
} from "../../reader/index.ts";
export type { RunSummary } from "./accuracy.ts";
export { type Belief, beta, type Component, type Curve, discrete, mixture, type Point, point } from "./belief.ts";
export type { DensityBand } from "./categories.ts";
export type { Contrast, ContrastOptions, Group } from "./contrast.ts";
export { type ErrorCode, LabError } from "./errors.ts";
export type { PredictionSet, Ranking, ScaleOptions, Summary } from "./inference.ts";
export type { Data, Lab } from "./lab.ts";
export type { Limit } from "./limits.ts";
export type { Plot } from "./plot.ts";
export type { QuantileBelief } from "./priors.ts";
export type { Bounds, Comparison, IntervalKind, IntervalOptions, Method, Quantity, Region } from "./quantity.ts";
export type { RoundingOptions } from "./rounding.ts";
export type { KeptShare, Matches, SimulateOptions, Simulation } from "./simulation.ts";
export type { ContrastScale, Scale, Subject } from "./subject.ts";
export type { BayesFactor, BayesTable, JointTable, ModelTable, Shrinkage } from "./updating.ts";

export async function load(): Promise<Lab> {
  return createLab(await startCore(packed));
}
