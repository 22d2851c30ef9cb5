import type { Subject } from "../../../wasm/api/subject.ts";
import { fromCurve, secondAt } from "./contrast.ts";
import { type Law, tableLaw } from "./law.ts";
import { proportionLaw } from "./proportion.ts";
import { type Script, vector } from "./script.ts";

type Of<Kind> = Subject & { kind: Kind };

/** Shapes that are not the scenario's prior are that prior plus its counts. */
export function holdAlpha(script: Script, alpha: readonly number[]): string {
  const { alpha: stated = [1], counts } = script.report.scenario;
  const shapes = alpha.map((_, index) => stated[index] ?? stated[0] ?? 1);
  const prior = script.define("prior_alpha", vector(shapes));
  return counts && String(shapes) !== String(alpha)
    ? script.define("post_alpha", `${prior} + ${vector(counts)}`)
    : prior;
}

export function shareLaw(script: Script, { alpha, category }: Of<"share">): Law {
  const [all, name] = [holdAlpha(script, alpha), `share${category + 1}`];
  const a = script.define(`${name}_a`, `${all}[${category + 1}]`);
  const b = script.define(`${name}_b`, `sum(${all}) - ${a}`);
  return proportionLaw(script, { name, a, b, w: "", p: "", mass: "", curves: [], points: [], isOneCurve: true });
}

/** Shares are independent gammas over their sum, so the leader is the one with the largest gamma. */
export function leaderLaw(script: Script, { alpha }: Of<"leader">): Law {
  const all = holdAlpha(script, alpha);
  const leads = `sapply(${all}, function(a) area(function(u) prod(pgamma(qgamma(u, a), ${all})) / u))`;
  return tableLaw("leader", script.define("category", `0:${alpha.length - 1}`), script.define("leads", leads));
}

export function categoryContrastLaw(script: Script, { alpha, first, second, scale }: Of<"category-contrast">): Law {
  const all = holdAlpha(script, alpha);
  const [a1, a2] = [first, second].map((category, index) => script.define(`a${index + 1}`, `${all}[${category + 1}]`));
  const sum = `sum(${all})`;
  const rest = alpha.length > 2 && scale !== "ratio" && script.define("rest", `${sum} - ${a1} - ${a2}`);
  // Given the first share, the second's part of what is left is a Beta. With no rest, so is its part of the two.
  const part = { difference: "(1 + t) / 2", ratio: "t / (1 + t)", "odds-ratio": "sqrt(t) / (1 + sqrt(t))" }[scale];
  const given =
    rest &&
    script.define("given_first", `function(x, t) pbeta(${secondAt(script, scale)}(x, t) / (1 - x), ${a2}, ${rest})`);
  const curve = given
    ? `area(function(u) ${given}(qbeta(u, ${a1}, ${a2} + ${rest}), t))`
    : `pbeta(${part}, ${a2}, ${a1})`;

  // Moments of ratios of those gammas, with the numerator's sum expanded by the binomial theorem.
  const moment = (k: number) => {
    const [top, ways] = [scale === "ratio" || rest ? k : 2 * k, k > 1 ? "c(1, 2, 1) * " : ""];
    if (!rest) return `rising(${a2}, ${top}) * rising(${a1}, -${top})`;
    const j = `(0:${k})`;
    return `rising(${a1}, -${k}) * sum(${ways}rising(${a2}, ${2 * k} - ${j}) * rising(${rest}, ${j}) * rising(${a1} + ${rest} + ${j} - ${k}, -${k}))`;
  };
  const isSigned = scale === "difference";
  const mean = isSigned ? `(${a2} - ${a1}) / ${sum}` : moment(1);
  const variance = isSigned ? `((${a1} + ${a2}) / ${sum} - (${mean})^2) / (${sum} + 1)` : `${moment(2)} - (${mean})^2`;
  return { ...fromCurve(script, scale.replace("-", "_"), scale, curve), mean: () => mean, variance: () => variance };
}
