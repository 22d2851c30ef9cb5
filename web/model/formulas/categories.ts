// The shares of several categories, under a Dirichlet distribution.
import type { Belief } from "../../../wasm/api/belief.ts";
import type { Subject } from "../../../wasm/api/subject.ts";
import { at, gamma, integersTo, integral, sqrt, vector } from "../expression/functions.ts";
import { asFunction } from "../expression/notation.ts";
import { area } from "../expression/solvers.ts";
import {
  builtin,
  defined,
  differs,
  type Expression,
  type Index,
  lambda,
  map,
  minus,
  named,
  over,
  plus,
  power,
  product,
  shown,
  sum,
  symbol,
  times,
  type Variable,
} from "../expression/tree.ts";
import { betaFamily, risingProduct, soleBeta } from "../families/beta.ts";
import type { DensityFamily } from "../families/family.ts";
import { listsOf } from "../scenario/categories.ts";
import type { BeliefVariables } from "./belief.ts";
import { averaged, fromCumulative, secondAt } from "./contrast.ts";
import { type DistributionFormulas, tableFormulas } from "./distribution.ts";
import { proportionFormulas } from "./proportion.ts";
import type { Scope } from "./scope.ts";

const gammaGloss = "gloss.gamma";
const gammaDensity = builtin("gammaDensity", {
  r: "dgamma",
  python: "stats.gamma.pdf",
  notation: asFunction("g"),
  gloss: gammaGloss,
});
const gammaBelow = builtin("gammaBelow", { r: "pgamma", python: "stats.gamma.cdf", notation: asFunction("G") });
const gammaQuantile = builtin("gammaQuantile", { r: "qgamma", python: "stats.gamma.ppf" });

export const dirichletDraws = builtin("dirichletDraws", {
  r: "rdirichlet",
  python: (count, alpha) => `rng.dirichlet(${alpha}, size=${count})`,
  helper: {
    r: "rdirichlet <- function(S, alpha) prop.table(matrix(rgamma(S * length(alpha), alpha), S, byrow = TRUE), 1)",
  },
});

/** Shares sum to 1, so the Gamma densities bring a factor of 1/e. Unlike powers, they are right at a share of 0. */
const dirichletDensity = defined("ddirichlet", {
  r: `ddirichlet <- function(shares, alpha) exp(lgamma(sum(alpha)) + 1 + sum(dgamma(shares, alpha, log = TRUE)))`,
  python: `def ddirichlet(shares, alpha):
    return np.exp(special.gammaln(alpha.sum()) + 1 + stats.gamma.logpdf(shares, alpha).sum())`,
});

/** Shapes that are not the scenario's prior are that prior plus its counts. */
export function alphaVariable({ report }: Scope, alpha: readonly number[]): Variable & { index: Index } {
  const { alpha: shapes, counts } = listsOf(report.scenario);
  const prior = named("prior_alpha", vector(shapes));
  const own = String(shapes) === String(alpha) ? prior : named("post_alpha", plus(prior, vector(counts)));
  return {
    ...own,
    symbol: own === prior ? "α" : "α′",
    gloss: own === prior ? undefined : "gloss.prime",
    value: alpha,
    index: { letter: "i", size: alpha.length },
  };
}

const shapeOf = (all: Variable, alpha: readonly number[], category: number, name: string) =>
  named(name, at(all, category), { symbol: all.symbol, subscript: String(category + 1), value: alpha[category] });

function betaVariables(name: string, ...parameters: Variable[]): BeliefVariables {
  return {
    name,
    densities: [{ family: betaFamily as DensityFamily, components: [], parameters, index: { letter: "k" } }],
  };
}

/** `marginal` is the share's belief, from the core. */
export function shareFormulas(
  scope: Scope,
  { alpha, category }: Subject & { kind: "share" },
  marginal?: Belief,
): DistributionFormulas {
  const [all, name] = [alphaVariable(scope, alpha), `share${category + 1}`];
  const a = named(`${name}_a`, at(all, category), { symbol: "a", value: alpha[category] });
  const b = named(`${name}_b`, minus(sum(all.index, all), a), {
    symbol: "b",
    value: marginal && soleBeta(marginal)?.b,
    gloss: "gloss.share",
  });
  return proportionFormulas(betaVariables(name, a, b));
}

/** Shares are independent Gammas over their sum, so the leader is the one with the largest Gamma. */
export function leaderFormulas(scope: Scope, { alpha }: Subject & { kind: "leader" }): DistributionFormulas {
  const all = alphaVariable(scope, alpha);
  const leadOf = (shape: Expression) =>
    area(lambda("u", (u) => over(product(all.index, gammaBelow(gammaQuantile(u, shape), all)), u)));
  const table = {
    values: named("category", integersTo(alpha.length - 1), { symbol: "c" }),
    probabilities: named("leads", map(all, "a", leadOf), { symbol: "P(c)" }),
  };
  const general = tableFormulas("leader", table, { letter: "c" });
  return {
    ...general,
    probability(range) {
      const { atLeast: category } = range;
      if (typeof category !== "number" || category !== range.atMost) return general.probability(range);
      const t = symbol("t");
      const numbers = symbol("i", { index: all.index, value: alpha.map((_, index) => index + 1) });
      const othersBelow = product(all.index, gammaBelow(t, all), differs(numbers, category + 1));
      const leads = integral(
        times(gammaDensity(t, shapeOf(all, alpha, category, "a")), othersBelow),
        t,
        0,
        Number.POSITIVE_INFINITY,
      );
      return shown(leads, at(table.probabilities, category));
    },
  };
}

export function categoryContrastFormulas(
  scope: Scope,
  { alpha, first, second, scale }: Subject & { kind: "category-contrast" },
): DistributionFormulas {
  const all = alphaVariable(scope, alpha);
  const [a1, a2] = [shapeOf(all, alpha, first, "a1"), shapeOf(all, alpha, second, "a2")];
  const total = sum(all.index, all);
  const rest = alpha.length > 2 && scale !== "ratio" ? named("rest", minus(total, a1, a2)) : undefined;

  // Given the first share, the second's part of what is left is a Beta. With no rest, so is its part of the two.
  function cumulative(t: Expression): Expression {
    if (!rest) {
      const part = {
        difference: over(plus(1, t), 2),
        ratio: over(t, plus(1, t)),
        "odds-ratio": over(sqrt(t), plus(1, sqrt(t))),
      }[scale];
      return betaFamily.formulas(a2, a1).below(part);
    }
    const secondBelow = (share: Expression) =>
      betaFamily.formulas(a2, rest).below(over(secondAt(scale)(share, t), minus(1, share)));
    return averaged(
      betaVariables("first", a1, named("others", minus(total, a1))),
      symbol("θ", { subscript: String(first + 1) }),
      secondBelow,
    );
  }

  // Moments of ratios of those Gammas. For an odds ratio, the binomial theorem expands the numerator's sum.
  function moment(k: 1 | 2): Expression {
    if (!rest) return scale === "ratio" ? risingProduct([a2, k], [a1, -k]) : risingProduct([a2, 2 * k], [a1, -2 * k]);
    const ways = k === 1 ? [1, 1] : [1, 2, 1];
    return plus(
      ...ways.map((count, j) =>
        times(count, risingProduct([a2, 2 * k - j], [rest, j], [a1, -k], [plus(a1, rest, j - k), -k])),
      ),
    );
  }

  const isSigned = scale === "difference";
  return {
    ...fromCumulative(scale.replace("-", "_"), scale, cumulative),
    mean: () => (isSigned ? over(minus(a2, a1), total) : moment(1)),
    variance: (mean) =>
      isSigned
        ? over(minus(over(plus(a1, a2), total), power(mean, 2)), plus(total, 1))
        : minus(moment(2), power(mean, 2)),
  };
}

export function jointDensity(scope: Scope, alpha: number[], shares: number[]): Expression {
  const all = alphaVariable(scope, alpha);
  const { index } = all;
  const theta = named("shares", vector(shares), { symbol: "θ", value: shares, index, digits: 6 });
  return shown(
    times(over(gamma(sum(index, all)), product(index, gamma(all))), product(index, power(theta, minus(all, 1)))),
    dirichletDensity(theta, all),
  );
}
