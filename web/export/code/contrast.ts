import type { ContrastScale } from "../../../wasm/api/subject.ts";
import { type Held, total } from "./belief.ts";
import { between, holds, type Law, tallyLaw } from "./law.ts";
import { proportionLaw } from "./proportion.ts";
import type { Script } from "./script.ts";

/** The contrast of x2 with x1, and the x2 at which it equals t. */
const forms: Record<ContrastScale, [contrast: string, second: string]> = {
  difference: ["x2 - x1", "x1 + t"],
  ratio: ["x2 / x1", "x1 * t"],
  "odds-ratio": ["odds(x2) / odds(x1)", "x1 * t / (1 - x1 + x1 * t)"],
};

export const contrastOf = (script: Script, scale: ContrastScale): string =>
  script.define("contrast", `function(x1, x2) ${forms[scale][0]}`);
export const secondAt = (script: Script, scale: ContrastScale): string =>
  script.define("second_at", `function(x1, t) ${forms[scale][1]}`);

/** Probabilities and quantiles from the curve's cumulative probability at t, and any values with mass of their own. */
export function fromCurve(script: Script, name: string, scale: ContrastScale, curve: string, atoms?: [string, string]) {
  const cdf = script.define(`${name}_cdf`, `function(t) ${curve}`);
  const [values = "", prob] = atoms ?? [];
  const probability: Law["probability"] = (range) =>
    between(
      range,
      (end) => `${cdf}(${end})`,
      (end) => `1 - ${cdf}(${end})${atoms ? ` - sum(${prob})` : ""}`,
    ) + (atoms ? ` + sum(${prob}[${holds(values, range)}])` : "");
  const isSigned = scale === "difference";
  const gap = `${probability({ atMost: isSigned ? "x" : "exp(x)" })} - q`;
  // A ratio can be 0 or infinite, which the ends of the bracket stand for.
  const solved = isSigned
    ? `root(function(x) ${gap}, -2, 2)`
    : `exp(root(function(x) ifelse(abs(x) < 700, ${gap}, x), -700, 700))`;
  const quantile = script.define(`${name}_quantile`, `function(q) ${atoms ? `snap(${solved}, ${values})` : solved}`);
  const ends: Law["ends"] = isSigned ? [-1, 1] : [0, "Inf"];
  return { name, ends, probability, quantile: (target: unknown) => `${quantile}(${target})`, hasAtoms: !!atoms };
}

export function contrastLaw(script: Script, first: Held, second: Held, scale: ContrastScale): Law {
  const stem = scale.replace("-", "_");
  const name = stem + script.suffix(stem, first.name + second.name);

  const power = (held: Held, k: number) => {
    const [{ a, b, p }, j] = [held, scale === "ratio" ? 0 : -k];
    return `(${total(held, `exp(lbeta(${a} + ${k}, ${b} + ${j}) - lbeta(${a}, ${b}))`, `${p}^${k} * (1 - ${p})^${j}`)})`;
  };
  const moment = (k: number) => `${power(second, k)} * ${power(first, -k)}`;
  const both = (key: "mean" | "variance", sign: string) =>
    [second, first].map((held) => `(${proportionLaw(script, held)[key]()})`).join(sign);
  const moments =
    scale === "difference"
      ? { mean: () => both("mean", " - "), variance: () => both("variance", " + ") }
      : { mean: () => moment(1), variance: () => `${moment(2)} - (${moment(1)})^2` };

  let atoms: [string, string] | undefined;
  if (first.p && second.p) {
    const all = script.define(`${name}_all`, `c(outer(${first.mass}, ${second.mass}, function(m1, m2) m1 * m2))`);
    // Rounding makes 0.3 - 0.1 equal to 0.2.
    const values = `round(c(outer(${first.p}, ${second.p}, ${contrastOf(script, scale)})), 12)[${all} > 0]`;
    atoms = [script.define(`${name}_points`, values), script.define(`${name}_mass`, `${all}[${all} > 0]`)];
    if (!first.a && !second.a) return { ...tallyLaw(script, name, ...atoms), ...moments };
  }

  const at = secondAt(script, scale);
  const tail = (held: Held, end: string, option = "") => total(held, `pbeta(${end}, ${held.a}, ${held.b}${option})`);
  const given = (x1: string) => tail(second, `${at}(${x1}, t)`);
  const overEach = (values: string, term: string) => `sapply(${values}, function(x) ${term})`;
  const place = `qbeta(u, ${first.a}, ${first.b})`;
  const reversed = `${at}(x, ${scale === "difference" ? "-t" : "1 / t"})`;
  const terms = [
    first.a &&
      second.a &&
      `area(function(u) ${first.isOneCurve ? given(place) : total(first, overEach(place, given("x")))})`,
    first.p && second.a && `sum(${first.mass} * ${overEach(first.p, given("x"))})`,
    first.a && second.p && `sum(${second.mass} * ${overEach(second.p, tail(first, reversed, ", lower.tail = FALSE"))})`,
  ];
  return { ...fromCurve(script, name, scale, terms.filter(Boolean).join(" + "), atoms), ...moments };
}
