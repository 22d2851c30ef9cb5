import type { Belief } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import type { Plot } from "../../../wasm/api/plot.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Span } from "../../report/figure.ts";
import type { Measured } from "../../report/measure.ts";
import { asPosterior, type NamedPrior } from "../../report/named-priors.ts";
import { type Layer, overlay, proportion, scaledLikelihood, sketchOn } from "../../report/overlay.ts";
import { sayBelief, sayData } from "../../report/words.ts";

export type Stage = "Prior" | "Posterior";

/** One prior, and what the data so far makes of it. */
export interface Updated extends NamedPrior {
  posterior: Belief;
  /** A posterior that the axes make room for, so that they hold still from step to step. */
  last: Belief;
  before: Measured;
  after: Measured;
}

/** What the figures of one report have in common. */
export interface Scene {
  context: Context;
  data: Data;
  domain: Span;
}

export function stageName({ name, posteriorName, isAlone }: NamedPrior, stage: Stage): string {
  if (isAlone) return stage;
  if (name === posteriorName) return `${name}, ${stage === "Prior" ? "before" : "after"}`;
  return stage === "Prior" ? name : posteriorName;
}

/** Among points alone the likelihood has no density to be read against, and gives up its axis to them. */
function withLikelihood({ context, data, domain }: Scene, layers: Layer[], unseen: Plot): ReturnType<typeof overlay> {
  if (data.trials === 0) return overlay(layers, [unseen]);
  const plot = sketchOn(context, scaledLikelihood(context, data), domain);
  const likelihood: Layer = { plot, role: "likelihood", label: "Likelihood" };
  if (layers.some((layer) => layer.plot.curve)) return overlay([likelihood, ...layers], [unseen]);
  const [points, curve] = [overlay(layers, [unseen]), overlay([likelihood])];
  const marks = [...curve.marks.map((mark) => ({ ...mark, onRight: true })), ...points.marks];
  return { ...points, rightY: { ...curve.y, label: "", bare: true }, marks };
}

const sayMean = ({ context }: Scene, { row }: Measured) => `mean ${context.say(row("mean"))}`;

/** Prior, likelihood and posterior. `others` are drawn behind them. */
export function priorFigure(scene: Scene, prior: Updated, others: Layer[] = []): Figure {
  const { context, data, domain } = scene;
  const { belief, posterior, last, before, after, isAlone, name, suffix } = prior;
  const unseen = sketchOn(context, last, domain);
  // A prior's pole is cut off before it flattens the posterior.
  const densityTop = Math.min(
    before.plot.densityTop,
    1.5 * Math.max(after.plot.densityTop, unseen.densityTop) || Infinity,
  );
  const layers: Layer[] = [
    ...others,
    { plot: after.plot, role: "posterior", label: "Posterior", draws: context.scenario.draws },
    { plot: { ...before.plot, densityTop }, role: "prior", label: "Prior" },
  ];
  return {
    type: "figure",
    id: `update-figure${suffix}`,
    title: isAlone ? "Prior, likelihood and posterior" : name,
    description:
      `After ${sayData(data)}, the prior, ${sayBelief(belief)} with ${sayMean(scene, before)}, ` +
      `becomes ${sayBelief(posterior)} with ${sayMean(scene, after)}. The likelihood is scaled to fit.`,
    ...withLikelihood(scene, layers, unseen),
  };
}

/** All the priors in one figure, or all the posteriors. */
export function stageFigure(scene: Scene, priors: Updated[], stage: Stage): Figure {
  const isPrior = stage === "Prior";
  const beliefs = priors.map(({ belief, posterior }) => (isPrior ? belief : posterior));
  const plots = scene.context.lab.sketch(
    [...beliefs, ...(isPrior ? [] : priors.map(({ last }) => last))].map(proportion),
  );
  const named = isPrior ? priors : priors.map(asPosterior);
  const layers = named.map(({ role, name }, index) => ({
    plot: plots[index] as Plot,
    role,
    label: name,
    given: isPrior,
  }));
  const means = named.map(({ name, before, after }) => `${name} has ${sayMean(scene, isPrior ? before : after)}`);
  return {
    type: "figure",
    id: `${stage.toLowerCase()}s-figure`,
    title: `${stage}s`,
    description: `${means.join(", ")}.`,
    ...overlay(layers, plots.slice(priors.length)),
  };
}
