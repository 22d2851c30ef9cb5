import type { Belief } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import type { Plot } from "../../../wasm/api/plot.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Span } from "../../report/figure.ts";
import type { Measured } from "../../report/measure.ts";
import type { NamedPrior } from "../../report/named-priors.ts";
import { type Layer, overlay, scaledLikelihood, sketchOn } from "../../report/overlay.ts";
import { sayBelief, sayData } from "../../report/words.ts";

/** One prior, and what the data so far makes of it. */
export interface Updated extends NamedPrior {
  posterior: Belief;
  before: Measured;
  after: Measured;
}

/** What the figures of one report have in common. */
export interface Scene {
  context: Context;
  data: Data;
  domain: Span;
  /** Plots that are not drawn, but that the axes make room for. */
  unseen: Plot[];
}

function likelihoodLayers({ context, data, domain }: Scene): Layer[] {
  if (data.trials === 0) return [];
  const plot = sketchOn(context, scaledLikelihood(context, data), domain);
  return [{ plot, role: "likelihood", label: "Likelihood" }];
}

/** Among points alone the likelihood has no density to be read against, and gives up its axis to them. */
function drawn(scene: Scene, layers: Layer[]): ReturnType<typeof overlay> {
  const likelihood = likelihoodLayers(scene);
  if (layers.some(({ plot }) => plot.curve) || likelihood.length === 0) {
    return overlay([...likelihood, ...layers], scene.unseen);
  }
  const [points, curve] = [
    overlay(
      layers,
      scene.unseen.filter((plot) => !plot.curve),
    ),
    overlay(likelihood),
  ];
  const marks = [...curve.marks.map((mark) => ({ ...mark, onRight: true })), ...points.marks];
  return { ...points, rightY: { ...curve.y, label: "", bare: true }, marks };
}

const sayCentre = ({ context }: Scene, { row }: Measured) => `mean ${context.say(row("mean"))}`;

/** Prior, likelihood and posterior. `others` are drawn behind them. */
export function priorFigure(scene: Scene, prior: Updated, others: Layer[] = []): Figure {
  const { belief, posterior, before, after, isAlone, name } = prior;
  const draws = isAlone ? scene.context.scenario.draws : undefined;
  const parts = drawn(scene, [
    ...others,
    { plot: after.plot, role: "posterior", label: "Posterior", draws },
    { plot: before.plot, role: "prior", label: "Prior" },
  ]);
  return {
    type: "figure",
    id: `update-figure${prior.suffix}`,
    title: isAlone ? "Prior, likelihood and posterior" : name,
    description:
      `After ${sayData(scene.data)}, the prior, ${sayBelief(belief)} with ${sayCentre(scene, before)}, ` +
      `becomes ${sayBelief(posterior)} with ${sayCentre(scene, after)}. The likelihood is scaled to an area of 1.`,
    ...parts,
  };
}

/** All the priors in one figure, or all the posteriors. */
export function stageFigure(scene: Scene, priors: Updated[], stage: "Prior" | "Posterior"): Figure {
  const measured = (prior: Updated) => (stage === "Prior" ? prior.before : prior.after);
  const layers = priors.map((prior): Layer => {
    const { bins, atoms, ...exact } = measured(prior).plot;
    const plot = { ...exact, ...(atoms && { atoms: { ...atoms, simulated: undefined } }) };
    return { plot, role: prior.role, label: prior.name, given: stage === "Prior" };
  });
  const parts = overlay(layers, stage === "Posterior" ? scene.unseen : []);
  return {
    type: "figure",
    id: `${stage.toLowerCase()}s-figure`,
    title: `${stage}s`,
    description: `${priors.map((prior) => `${prior.name} has ${sayCentre(scene, measured(prior))}`).join(", ")}.`,
    ...parts,
  };
}
