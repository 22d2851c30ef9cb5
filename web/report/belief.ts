import { type Belief, beta, discrete, mixture, point } from "../../wasm/api/belief.ts";
import { LabError } from "../../wasm/api/errors.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import type { Prior } from "../scenario/prior.ts";

function stated(lab: Lab, prior: Prior): Belief {
  switch (prior.form) {
    case "beta":
      return beta(...prior.values);
    case "mean":
      return lab.betaFromMean({ mean: prior.values[0], size: prior.values[1] });
    case "mode":
      return lab.betaFromMode({ mode: prior.values[0], size: prior.values[1] });
    case "moments":
      return lab.betaFromMoments({ mean: prior.values[0], sd: prior.values[1] });
    case "quantiles":
      return lab.fitQuantiles(prior.pairs.map(([probability, value]) => ({ probability, value })));
    case "point":
      return point(prior.p);
    case "discrete":
      return discrete(
        prior.pairs.map(([value]) => value),
        prior.pairs.map(([, weight]) => weight),
      );
    case "grid":
      return lab.grid(prior.points, prior.of && beliefOf(lab, prior.of));
    case "mixture": {
      let points = 0;
      const parts = prior.parts.map(([part]) => {
        const belief = beliefOf(lab, part);
        // Refused as they mount up, since a short link can spell thousands of grids.
        points += belief.components.filter((component) => "p" in component).length;
        lab.check("points", "the number of points", points);
        return belief;
      });
      return mixture(
        parts,
        prior.parts.map(([, weight]) => weight),
      );
    }
  }
}

/** Refuses all the bad shapes at once, since each has a field of its own. */
export function checkShapes(lab: Lab, shapes: Record<string, number>): void {
  const errors = Object.entries(shapes).flatMap(([field, shape]) => {
    try {
      lab.check("priorShape", field, shape);
      return [];
    } catch (error) {
      if (error instanceof LabError) return error;
      throw error;
    }
  });
  const [first] = errors;
  if (first) throw new LabError(first.code, first.field, errors.map(({ message }) => message).join(" Also, "));
}

/** The belief that a stated prior means, within the limits of a scenario's prior. */
export function beliefOf(lab: Lab, prior: Prior): Belief {
  const belief = stated(lab, prior);
  for (const component of belief.components) {
    if ("p" in component) continue;
    checkShapes(lab, { "shape a": component.a, "shape b": component.b });
  }
  return lab.normalise(belief);
}
