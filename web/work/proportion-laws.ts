import { type Belief, beta } from "../../wasm/api/belief.ts";
import type { Scale } from "../../wasm/api/subject.ts";
import { roundTo } from "../report/format.ts";
import { holds } from "../report/plots.ts";
import { statedBound } from "../report/stated-bound.ts";
import { sayBounds, soleCurve } from "../report/words.ts";
import { between, kernel, type Law, wholeLaw } from "./law.ts";
import { enclosed, type Writer } from "./writer.ts";

export const shareOf = (alpha: readonly number[], category: number): Belief =>
  beta(
    alpha[category] ?? 0,
    alpha.reduce((sum, each, index) => (index === category ? sum : sum + each), 0),
  );

export function proportionLaw(writer: Writer, belief: Belief, scale: Scale = "p", index = ""): Law {
  const { by } = writer;
  const pick = <T>(p: T, odds: T, logOdds: T) => (scale === "p" ? p : scale === "odds" ? odds : logOdds);
  const scaled = (p: string) => pick(p, `\\frac{${p}}{1 - ${p}}`, `\\log \\frac{${p}}{1 - ${p}}`);
  const asP = (x: string) => pick(x, `${x}/(1 + ${x})`, `1/(1 + e^{-${x}})`);
  const mean = (a: string, b: string) =>
    pick(`\\frac{${a}}{${a} + ${b}}`, `\\frac{${a}}{${b} - 1}`, `\\psi(${a}) - \\psi(${b})`);
  const variance = (a: string, b: string) =>
    pick(
      `\\frac{${a}${by}${b}}{(${a} + ${b})^2 (${a} + ${b} + 1)}`,
      `\\frac{${a}${by}(${a} + ${b} - 1)}{(${b} - 1)^2 (${b} - 2)}`,
      `\\psi'(${a}) + \\psi'(${b})`,
    );
  return {
    isSmooth: belief.components.every((each) => "a" in each),
    below: (x) =>
      writer.over(belief, { curve: (a, b) => `I_{${asP(x)}}(${a}, ${b})`, point: (p) => `[${p} \\le ${asP(x)}]` }),
    chance(onScale) {
      // Rounded just as the points are below, so that the two compare as typed.
      const inP = (x: number) => roundTo(statedBound(x, scale), 13);
      const bounds = Object.fromEntries(Object.entries(onScale).map(([key, x]) => [key, inP(x)]));
      return writer.over(belief, {
        curve: (a, b) => between(bounds, (x) => `I_{${x}}(${a}, ${b})`),
        point: () => "",
        only: [`\\text{${sayBounds(bounds)}}`, (p) => holds(bounds, roundTo(p, 13))],
      });
    },
    mean: writer.over(belief, { curve: mean, point: scaled }, index),
    variance: (centre) =>
      writer.over(
        belief,
        {
          curve: (a, b) => variance(a, b) + (soleCurve(belief) ? "" : ` + (${mean(a, b)} - ${centre})^2`),
          point: (p) => `(${scaled(p)} - ${centre})^2`,
        },
        index,
      ),
  };
}

export function countLaw(writer: Writer, belief: Belief, trials: number): Law {
  const { by } = writer;
  const m = writer.value("m", trials);
  const likelihood = writer.over(belief, {
    curve: (a, b) => `\\frac{B(${a} + y, ${b} + ${m} - y)}{B(${a}, ${b})}`,
    point: (p) => kernel(p, "y", `${m} - y`),
  });
  const variance = (a: string, b: string) =>
    `\\frac{${m}${by}${a}${by}${b}${by}(${a} + ${b} + ${m})}{(${a} + ${b})^2 (${a} + ${b} + 1)}`;
  return {
    ...wholeLaw(`\\binom{${m}}{y} ${enclosed(likelihood)}`, trials),
    mean: m + by + enclosed(proportionLaw(writer, belief).mean),
    ...(soleCurve(belief) && { variance: () => writer.over(belief, { curve: variance, point: String }) }),
  };
}
