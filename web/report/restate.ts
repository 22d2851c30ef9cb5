import { type Belief, beta } from "../../wasm/api/belief.ts";
import { LabError } from "../../wasm/api/errors.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import type { Pair, Prior } from "../scenario/prior.ts";
import { beliefOf } from "./belief.ts";
import { roundTo } from "./format.ts";
import { isDiscrete, soleCurve } from "./words.ts";

const gridPoints = 11;
const noData = { successes: 0, trials: 0 };

const rounded = (first: number, second: number): Pair => [roundTo(first, 4), roundTo(second, 4)];

function inForm(lab: Lab, prior: Prior, belief: Belief, form: Prior["form"]): Prior {
  const { mean, sd, median, modes } = lab.summary(belief);
  const curve = () => (soleCurve(belief) ? belief : lab.betaFromMoments({ mean, sd }));
  const size = () => lab.shrinkage(curve(), noData).priorSize;
  switch (form) {
    case "beta": {
      const { a = 1, b = 1 } = soleCurve(curve()) ?? {};
      return { form, values: rounded(a, b) };
    }
    case "mean":
      return { form, values: rounded(mean, size()) };
    case "mode":
      return { form, values: rounded(modes.length === 1 ? (modes[0] ?? mean) : mean, Math.max(size(), 3)) };
    case "moments":
      return { form, values: rounded(mean, sd) };
    case "quantiles":
      return { form, pairs: [0.5, 0.9].map((probability) => rounded(probability, lab.quantile(curve(), probability))) };
    case "point":
      return { form, p: roundTo(median, 2) };
    case "grid":
      return { form, points: gridPoints };
    case "discrete": {
      const { components } =
        isDiscrete(belief) && belief.components.length <= 101 ? belief : lab.grid(gridPoints, belief);
      return { form, pairs: components.flatMap((each): Pair[] => ("p" in each ? [rounded(each.p, each.weight)] : [])) };
    }
    case "mixture":
      return {
        form,
        parts: [
          [prior, 1],
          [prior.form === "point" ? { form: "beta", values: [1, 1] } : { form: "point", p: 0.5 }, 1],
        ],
      };
  }
}

/** Much the same belief in another form, so that changing the form keeps the picture. Else a plain one in that form. */
export function restate(lab: Lab, { prior, form }: { prior: Prior; form: Prior["form"] }): Prior {
  if (form === prior.form) return prior;
  try {
    const restated = inForm(lab, prior, beliefOf(lab, prior), form);
    beliefOf(lab, restated);
    return restated;
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return inForm(lab, { form: "beta", values: [2, 2] }, beta(2, 2), form);
  }
}
