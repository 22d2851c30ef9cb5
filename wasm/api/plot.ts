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
