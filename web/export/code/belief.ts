import type { Belief, Curve, Point } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import { type Script, vector } from "./script.ts";

/** The variables that hold a belief: curves with shapes `a` and `b` and weights `w`, and points `p` with `mass`. */
export interface Held extends Record<"name" | "a" | "b" | "w" | "p" | "mass", string> {
  curves: Curve[];
  points: Point[];
  isOneCurve: boolean;
}

/** The weighted sum of one expression over the curves and another over the points. */
export function total(held: Held, ofCurves: string, ofPoints?: string): string {
  const { curves, points, w, mass } = held;
  if (held.isOneCurve) return ofCurves;
  const sums = [
    curves.length > 0 &&
      `sum(${w} * ${ofCurves.includes(" - ") || ofCurves.includes(" + ") ? `(${ofCurves})` : ofCurves})`,
    // A point that is ruled out may have an infinite value.
    points.length > 0 &&
      ofPoints &&
      (points.every(({ weight }) => weight > 0)
        ? `sum(${mass} * ${ofPoints})`
        : `sum((${mass} * ${ofPoints})[${mass} > 0])`),
  ];
  return sums.filter(Boolean).join(" + ") || "0";
}

function holdData(script: Script, { successes, trials }: Data): [string, string] {
  const suffix = script.suffix("y", `${successes}/${trials}`);
  return [script.define(`y${suffix}`, successes), script.define(`n${suffix}`, trials)];
}

/** Logarithms of prior times likelihood, for the curves and for the points. */
const logProducts = ({ a, b, w, p, mass }: Held, [y, n]: string[]) => [
  `log(${w}) + lbetabinom(${y}, ${n}, ${a}, ${b})`,
  `log(${mass}) + dbinom(${y}, ${n}, ${p}, log = TRUE)`,
];

export function logEvidence(script: Script, belief: Belief, data: Data): string {
  const held = hold(script, belief);
  const counts = holdData(script, data);
  const products = logProducts(held, counts).filter((_, index) => [held.curves, held.points][index]?.length);
  return script.define(
    `${held.name}_log_evidence`,
    held.isOneCurve
      ? `lbetabinom(${counts.join(", ")}, ${held.a}, ${held.b})`
      : `logsumexp(${products.length > 1 ? `c(${products.join(", ")})` : products})`,
  );
}

/** Defines a posterior from its prior and data, and any other belief by its numbers. */
export function hold(script: Script, belief: Belief): Held {
  const update = script.report.updates.find(({ posterior }) => posterior === belief);
  const stem = update ? "post" : "prior";
  const name = stem + script.suffix(stem, belief);
  const curves = belief.components.filter((component) => "a" in component);
  const points = belief.components.filter((component) => "p" in component);
  const isOneCurve = belief.components.length === 1 && curves.length === 1;
  if (curves.some(({ a, b }) => Math.min(a, b) < 0.2 || a + b > 1e7)) {
    script.once("# Shapes this extreme can lose digits here, or round p to 0 or 1. The page keeps them.");
  }
  const listed = (values: number[]) => (isOneCurve ? String(values) : vector(values));
  let values = {
    a: listed(curves.map(({ a }) => a)),
    b: listed(curves.map(({ b }) => b)),
    w: listed(curves.map(({ weight }) => weight)),
    p: vector(points.map(({ p }) => p)),
    mass: vector(points.map(({ weight }) => weight)),
  };
  const prior = update && hold(script, update.prior);
  if (prior) {
    const [y, n] = holdData(script, update.data);
    const evidence = isOneCurve || logEvidence(script, update.prior, update.data);
    const [w = "", mass = ""] = logProducts(prior, [y, n]).map((product) => `exp(${product} - ${evidence})`);
    values = { a: `${prior.a} + ${y}`, b: `${prior.b} + ${n} - ${y}`, w, p: prior.p, mass };
  }
  const part = (key: keyof typeof values, isUsed: unknown) =>
    isUsed ? script.define(`${name}_${key}`, values[key]) : "";
  const held = {
    name,
    curves,
    points,
    isOneCurve,
    a: part("a", curves.length),
    b: part("b", curves.length),
    w: part("w", curves.length && !isOneCurve),
    p: prior?.p ?? part("p", points.length),
    mass: part("mass", points.length),
  };
  if (prior) script.table(points.length, prior.p, prior.mass, held.mass);
  return held;
}
