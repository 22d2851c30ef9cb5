// Modes and highest-density regions of a belief, as values of p.

import type { Scale } from "../../../wasm/api/subject.ts";
import { at, integersTo, joined, logistic, max, select, sort, vector } from "../expression/functions.ts";
import { peaks, root } from "../expression/solvers.ts";
import {
  type Expression,
  lambda,
  minus,
  named,
  over,
  type Procedure,
  plus,
  power,
  procedure,
  shown,
  sum,
  times,
  type Variable,
  within,
  words,
} from "../expression/tree.ts";
import type { DensityFormulas } from "../families/family.ts";
import { type BeliefVariables, densityAt, formulasOf, overDensities, soleDensity } from "./belief.ts";
import { onScale, pointTable } from "./proportion.ts";
import { densest } from "./region-helpers.ts";

/** The density on each scale is that of p times this. */
const jacobian = (p: Expression, scale: Scale) =>
  ({ p: 1, odds: power(minus(1, p), 2), "log-odds": times(p, minus(1, p)) })[scale];

function soleHump(belief: BeliefVariables, isSmooth: boolean): DensityFormulas | undefined {
  const sole = soleDensity(belief);
  return sole?.components.every((each) => sole.family.isHump(each, isSmooth)) ? formulasOf(sole) : undefined;
}

/** Places close enough together, wherever a density has mass, to bracket each root. */
function gridOf({ name, densities }: BeliefVariables): Variable {
  const steps = named("steps", logistic(minus(over(integersTo(800), 20), 20)));
  const each = densities.flatMap(({ family, components, parameters, weights }) =>
    components.map((_, position) =>
      family.formulas(...parameters.map((own) => (weights ? at(own, position) : own))).quantile(steps),
    ),
  );
  const all = named(`${name}_places`, sort(joined(...each)));
  return named(`${name}_grid`, select(all, within(all, { above: 1e-99, below: 1 })));
}

/** A mode, on the scale. They are numbered from 0. */
export function modeFormula(belief: BeliefVariables, scale: Scale, index: number): Expression {
  const { name, points } = belief;
  const found = (p: Expression) => shown(words("work.mode"), onScale(p, scale));
  if (points?.components.some(({ weight }) => weight > 0)) {
    const { values, probabilities } = pointTable(name, points);
    return found(
      at(select(values, within(probabilities, { atLeast: times(max(probabilities), minus(1, 1e-9)) })), index),
    );
  }
  const hump = soleHump(belief, false);
  if (hump) return onScale(hump.mode(scale), scale);
  const slope = procedure(`${name}_slope`, ["x"], (x) =>
    overDensities(belief, (own) => times(own.density(x), own.slope(x, scale))),
  );
  return found(at(named(`${name}_peaks`, peaks(slope.callee, gridOf(belief))), index));
}

export interface HighestRegion {
  /** The function that ranks the values of p. */
  height: Procedure;
  /** The cumulative probability of the densities alone. */
  below: Procedure;
  /** Both ends of each stretch of the densities, in rising order. */
  region: Variable;
}

export function highestRegion(belief: BeliefVariables, scale: Scale, level: Expression): HighestRegion {
  const { name, densities, points } = belief;
  // A flat density has no highest part, so its middle is taken.
  const isFlat = scale === "p" && densities.every(({ family, components }) => components.every(family.isFlat));
  const height = procedure(`${name}_density`, ["x"], (x) =>
    isFlat ? times(x, minus(1, x)) : times(densityAt(belief, x), jacobian(x, scale)),
  );
  const below = procedure(`${name}_${points ? "curve_" : ""}cdf`, ["x"], (x) =>
    overDensities(belief, (own) => own.below(x)),
  );
  const hump = soleHump(belief, true);
  if (!hump) {
    // The points all enter first.
    const rest = minus(level, points ? sum(points.index, points.weights) : 0);
    return {
      height,
      below,
      region: named(`${name}_region`, densest(height.callee, below.callee, gridOf(belief), rest)),
    };
  }
  const imbalance = lambda("q", (q) => minus(height(hump.quantile(q)), height(hump.quantile(plus(q, level)))));
  const start = named(`${name}_below`, root(imbalance, 1e-15, minus(1, level, 1e-15)));
  return { height, below, region: named(`${name}_region`, hump.quantile(plus(start, vector([0, level])))) };
}
