import type { Scale } from "../../../wasm/api/subject.ts";
import { type Held, total } from "./belief.ts";
import { proportionLaw, withShapes } from "./proportion.ts";
import type { Script } from "./script.ts";

/** On each scale, the density at p = x is the Beta curve's times `factor`, and so is a curve with these powers. */
const byScale: Record<Scale, { factor: string; powers: [string, string] }> = {
  p: { factor: "", powers: ["(A - 1)", "(B - 1)"] },
  odds: { factor: " * (1 - x)^2", powers: ["(A - 1)", "(B + 1)"] },
  "log-odds": { factor: " * x * (1 - x)", powers: ["A", "B"] },
};

export const densityAt = (held: Held, at: string | number): string => total(held, `dbeta(${at}, ${held.a}, ${held.b})`);

const isHump = ({ isOneCurve, curves }: Held, least: number) =>
  isOneCurve && curves.every(({ a, b }) => a > least && b > least);

/** Places close enough together, wherever a curve has mass, to bracket each root. */
function gridOf(script: Script, { name, a, b, curves, isOneCurve }: Held): string {
  const steps = script.define("steps", "plogis(0:800 / 20 - 20)");
  const each = curves.map((_, k) => `qbeta(${steps}, ${isOneCurve ? `${a}, ${b}` : `${a}[${k + 1}], ${b}[${k + 1}]`})`);
  const all = script.define(`${name}_places`, `sort(c(${each.join(", ")}))`);
  return script.define(`${name}_grid`, `${all}[(${all} > 1e-99) & (${all} < 1)]`);
}

/** A mode, as a value of p. */
export function modeOf(script: Script, held: Held, scale: Scale, index: number): string {
  const { name, p, mass } = held;
  if (held.points.some(({ weight }) => weight > 0)) {
    const [values, prob] = proportionLaw(script, { ...held, a: "" }).table ?? [p, mass];
    return `${values}[${prob} >= max(${prob}) * (1 - 1e-9)][${index + 1}]`;
  }
  const [up, down] = byScale[scale].powers.map((power) => withShapes(power, held));
  if (isHump(held, 1)) return `${up} / (${up} + ${down})`;
  const rise = total(held, `dbeta(x, ${held.a}, ${held.b}) * (${up} * (1 - x) - ${down} * x)`);
  const [slope, grid] = [script.define(`${name}_slope`, `function(x) ${rise}`), gridOf(script, held)];
  const turns = script.define(`${name}_turns`, `crossings(${slope}, ${grid}, sapply(${grid}, ${slope}), 0)`);
  // Peaks and troughs take turns.
  return `${turns}[${2 * index + 1} + (${slope}(${grid}[1]) > 0)]`;
}

/** The variables that hold a highest-density region, as values of p. */
export interface Highest {
  /** The function that ranks the values of p. */
  density: string;
  /** Both ends of each stretch of the curve, in rising order. */
  region: string;
  /** The ends of each piece, points included. */
  lower: string;
  upper: string;
}

/** The lower ends of a region's stretches, and then their upper ends. */
export const stretchesOf = (region: string): string[] =>
  [1, 0].map((parity) => `${region}[seq_along(${region}) %% 2 == ${parity}]`);

export function highestRegion(script: Script, held: Held, scale: Scale, level: number): Highest {
  const { name, a, b, p, mass, curves } = held;
  // A flat curve has no highest part, so its middle is taken.
  const isFlat = scale === "p" && curves.every((curve) => curve.a === 1 && curve.b === 1);
  const height = isFlat ? "x * (1 - x)" : densityAt(held, "x") + byScale[scale].factor;
  const density = script.define(`${name}_density`, `function(x) ${height}`);
  let ends: string;
  if (isHump(held, 2)) {
    const [from, to] = ["q", `q + ${level}`].map((q) => `${density}(qbeta(${q}, ${a}, ${b}))`);
    const below = script.define(`${name}_below`, `root(function(q) ${from} - ${to}, 1e-15, 1 - ${level} - 1e-15)`);
    ends = `qbeta(${below} + c(0, ${level}), ${a}, ${b})`;
  } else {
    const cdf = `function(x) ${total(held, `pbeta(x, ${a}, ${b})`)}`;
    ends = `densest(${density}, ${cdf}, ${gridOf(script, held)}, ${level}${p && ` - sum(${mass})`})`;
  }
  const region = script.define(`${name}_region`, ends);
  // The points all enter first. Those inside a stretch are not pieces of their own.
  const apart = `${p}[(${mass} > 0) & (sapply(${p}, function(x) sum(${region} < x) %% 2 + sum(${region} == x)) == 0)]`;
  const [lower = "", upper = ""] = stretchesOf(region).map((ends, side) =>
    script.define(`${name}_${side ? "upper" : "lower"}`, p ? `sort(c(${ends}, unique(${apart})))` : ends),
  );
  return { density, region, lower, upper };
}
