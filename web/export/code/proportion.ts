import type { Scale } from "../../../wasm/api/subject.ts";
import { type Held, total } from "./belief.ts";
import { between, holds, type Law, tableLaw, tallyLaw } from "./law.ts";
import type { Script } from "./script.ts";

/** A Beta curve's mean and variance on each scale. */
const moments: Record<Scale, string[]> = {
  p: ["A / (A + B)", "A * B / ((A + B)^2 * (A + B + 1))"],
  odds: ["A / (B - 1)", "A * (A + B - 1) / ((B - 1)^2 * (B - 2))"],
  "log-odds": ["digamma(A) - digamma(B)", "trigamma(A) + trigamma(B)"],
};

export const onScale = (p: string | number, scale: Scale = "p"): string =>
  scale === "p" ? String(p) : String(p) === "1" ? "Inf" : `${scale === "odds" ? "odds" : "qlogis"}(${p})`;

export const withShapes = (text: string, { a, b }: Held): string => text.replace(/\bA\b/g, a).replace(/\bB\b/g, b);

/** The law of p itself, but with the mean and variance of p on the scale. */
export function proportionLaw(script: Script, held: Held, scale: Scale = "p"): Law {
  const { name, a, b, p, mass, points, isOneCurve } = held;
  const [curveMean = "", curveVariance = ""] = moments[scale].map((text) => withShapes(text, held));
  const mean = () => total(held, curveMean, onScale(p, scale));
  const variance = () => {
    if (isOneCurve) return curveVariance;
    const centre = script.define(`${name}_mean`, mean());
    return total(held, `${curveVariance} + (${curveMean} - ${centre})^2`, `(${onScale(p, scale)} - ${centre})^2`);
  };
  const always = { ends: [0, 1] as Law["ends"], mean, variance };
  if (!a) {
    const isRising = points.every((point, index) => point.p > (points[index - 1]?.p ?? -1));
    return { ...(isRising ? tableLaw(name, p, mass) : tallyLaw(script, name, p, mass)), ...always };
  }

  const tail = (option: string) => (end: unknown) => `pbeta(${end}, ${a}, ${b}${option})`;
  const probability: Law["probability"] = (range) =>
    total(held, between(range, tail(""), tail(", lower.tail = FALSE")), `(${holds(p, range)})`);
  const quantile: Law["quantile"] = (target) => {
    if (target === 0 || target === 1) return String(target);
    if (isOneCurve) return `qbeta(${target}, ${a}, ${b})`;
    const solved = `root(function(x) ${probability({ atMost: "x" })} - q, ${p ? -1 : 0}, 1)`;
    return `${script.define(`${name}_quantile`, `function(q) ${p ? `snap(${solved}, ${p})` : solved}`)}(${target})`;
  };
  return { name, ...always, probability, quantile, hasAtoms: points.length > 0 };
}

export function countLaw(script: Script, held: Held, trials: number): Law {
  const { a, b, p } = held;
  const name = `${held.name}_pred${script.suffix(`${held.name}_pred`, trials)}`;
  const counts = script.define("counts", `0:${trials}`);
  const chance = (y: string) =>
    total(held, `exp(lbetabinom(${y}, ${trials}, ${a}, ${b}))`, `dbinom(${y}, ${trials}, ${p})`);
  const prob = script.define(name, held.isOneCurve ? chance(counts) : `sapply(${counts}, function(k) ${chance("k")})`);
  script.table(trials + 1, counts, prob);
  return tableLaw(name, counts, prob);
}
