import type * as Native from "../../build/wasm/core.mjs";
import { numbers } from "./arguments.ts";

/** The density of a subject's continuous part, at enough places to draw it smoothly. */
export interface CurvePlot {
  x: Float64Array;
  y: Float64Array;
}

/** Draws from the continuous part, on the curve's scale. Bin i runs from edges[i] to edges[i + 1]. */
export interface BinPlot {
  edges: Float64Array;
  counts: Float64Array;
  heights: Float64Array;
  /** The exact probability of each bin. */
  exact: Float64Array;
}

/** Values with probability of their own. Too many to draw are gathered in groups, from lower[i] to upper[i]. */
export interface AtomPlot {
  lower: Float64Array;
  upper: Float64Array;
  exact: Float64Array;
  /** The share of the draws. */
  simulated?: Float64Array;
}

/** What a picture of a subject needs. The domain and both tops come from the exact distribution, so they hold still. */
export interface Plot {
  domain: [number, number];
  /** A height that shows the curve, and one that shows the atoms; 0 where there are none. */
  densityTop: number;
  probabilityTop: number;
  curve?: CurvePlot;
  bins?: BinPlot;
  atoms?: AtomPlot;
  /** How many draws fell on each side of the domain, infinite ones included. */
  outside?: [number, number];
}

/** A list of any other length is no domain, which the core says. */
export function toDomain(domain: readonly number[], field = "domain"): Native.Range {
  const [lower = Number.NaN, upper = Number.NaN, ...others] = numbers(field, domain);
  return [lower, others.length === 0 ? upper : Number.NaN];
}

/** The parts that the core leaves empty are left out. */
export function fromPlot({ domain, densityTop, probabilityTop, curve, bins, atoms, outside }: Native.Plot): Plot {
  const plot: Plot = { domain, densityTop, probabilityTop };
  if (curve.x.length > 0) plot.curve = curve;
  if (bins.edges.length > 0) plot.bins = bins;
  const { simulated, ...exact } = atoms;
  if (atoms.exact.length > 0) plot.atoms = simulated.length > 0 ? atoms : exact;
  if (outside.length > 0) plot.outside = [outside[0] as number, outside[1] as number];
  return plot;
}
