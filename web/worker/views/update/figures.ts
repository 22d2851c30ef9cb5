import { commas, m, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import type { Data } from "../../../../wasm/api/counts.ts";
import type { Plot } from "../../../../wasm/api/plot.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Figure, Span } from "../../../model/report/figure.ts";
import { type Stage, sayData, stageNames } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import type { Measured } from "../../report/measure.ts";
import { asPosterior, type NamedPrior } from "../../report/named-priors.ts";
import { type Layer, overlay, proportion, scaledLikelihood, sketchOn } from "../../report/overlay.ts";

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

export function stageName({ name, posteriorName, isAlone }: NamedPrior, stage: Stage): Text {
  if (isAlone) return stageNames[stage];
  if (name === posteriorName) return m("update.when", { name, stage });
  return stage === "prior" ? name : posteriorName;
}

/** Among points alone the likelihood has no density to be read against, and gives up its axis to them. */
function withLikelihood({ context, data, domain }: Scene, layers: Layer[], unseen: Plot): ReturnType<typeof overlay> {
  if (data.trials === 0) return overlay(layers, [unseen]);
  const plot = sketchOn(context, scaledLikelihood(context, data), domain);
  const likelihood: Layer = { plot, role: "likelihood", label: m("label.likelihood") };
  if (layers.some((layer) => layer.plot.curve)) return overlay([likelihood, ...layers], [unseen]);
  const [points, curve] = [overlay(layers, [unseen]), overlay([likelihood])];
  const marks = [...curve.marks.map((mark) => ({ ...mark, onRight: true })), ...points.marks];
  return { ...points, rightY: { ...curve.y, label: "", bare: true }, marks };
}

const sayMean = ({ context }: Scene, { row }: Measured) => context.say(row("mean"));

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
    { plot: after.plot, role: "posterior", label: m("words.posterior"), draws: context.draws },
    { plot: { ...before.plot, densityTop }, role: "prior", label: m("words.prior") },
  ];
  return {
    type: "figure",
    id: `update-figure${suffix}`,
    title: isAlone ? m("update.priorLikelihoodPosterior") : name,
    description: m("update.figure", {
      data: sayData(data),
      prior: sayBelief(belief),
      before: sayMean(scene, before),
      posterior: sayBelief(posterior),
      after: sayMean(scene, after),
    }),
    ...withLikelihood(scene, layers, unseen),
  };
}

/** All the priors in one figure, or all the posteriors. */
export function stageFigure(scene: Scene, priors: Updated[], stage: Stage): Figure {
  const isPrior = stage === "prior";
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
  const means = named.map(({ name, before, after }) =>
    m("update.hasMean", { name, mean: sayMean(scene, isPrior ? before : after) }),
  );
  return {
    type: "figure",
    id: `${stage}s-figure`,
    title: m("update.stages", { stage }),
    description: m("update.means", { means: commas(means) }),
    ...overlay(layers, plots.slice(priors.length)),
  };
}
