import { type Belief, beta } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import type { Plot } from "../../../wasm/api/plot.ts";
import type { Subject } from "../../../wasm/api/subject.ts";
import type { Figure, Mark, Span } from "../../model/report/figure.ts";
import type { Context } from "./context.ts";
import type { RunPlot } from "./measure.ts";
import { type PlotLook, plotAxes, plotMarks } from "./plots.ts";
import { scaleLabels } from "./proportion.ts";

// Several beliefs about p in one figure.

export const proportion = (belief: Belief): Subject & { kind: "proportion" } => ({ kind: "proportion", belief });

/** The likelihood with an area of 1, which is what the data makes of a flat prior. */
export const scaledLikelihood = ({ lab }: Context, data: Data): Belief => lab.update(beta(1, 1), data);

/** Holds the `main` beliefs, and the `others` too unless that would squeeze the main ones to needles. */
export function sharedDomain({ lab }: Context, main: Belief[], others: Belief[] = []): Span {
  const domainOf = (beliefs: Belief[]): Span => lab.sketch(beliefs.map(proportion))[0]?.domain ?? [0, 1];
  const near = domainOf(main);
  const wide = others.length > 0 ? domainOf([...main, ...others]) : near;
  return (near[1] - near[0]) * 12 < wide[1] - wide[0] ? near : wide;
}

export function sketchOn({ lab }: Context, belief: Belief, domain: Span): Plot {
  return lab.sketch([proportion(belief)], { domain })[0] as Plot;
}

export type Layer = PlotLook & { plot: RunPlot; given?: boolean };

/** Axes and marks for plots on one domain. An `unseen` plot only keeps the axes still. */
export function overlay(layers: Layer[], unseen: Plot[] = []): Pick<Figure, "x" | "y" | "rightY" | "marks"> {
  const plots = [...layers.map(({ plot }) => plot), ...unseen];
  const atomsOnRight = plots.some(({ curve }) => curve);
  // Stems among bars are clutter.
  const hasBars = plots.some(({ atoms, curve }) => atoms?.simulated && !curve);
  const marks = layers.flatMap(({ plot, given, ...look }) =>
    plotMarks(plot, { ...look, atomsOnRight }).map(
      (mark): Mark => ({ ...mark, ...(given !== undefined && { given }), ...(hasBars && { stems: false }) }),
    ),
  );
  const bars = marks.filter(({ simulated }) => simulated);
  return { ...plotAxes(plots, scaleLabels.p), marks: [...bars, ...marks.filter(({ simulated }) => !simulated)] };
}
