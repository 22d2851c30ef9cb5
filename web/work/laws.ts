import { type Belief, beta } from "../../wasm/api/belief.ts";
import type { Bounds } from "../../wasm/api/quantity.ts";
import type { ContrastScale, Scale, Subject } from "../../wasm/api/subject.ts";
import { roundTo, tex } from "../report/format.ts";
import { holds } from "../report/plots.ts";
import { sayBounds, soleCurve } from "../report/words.ts";
import { abridged, enclosed, substituted, type Writer } from "./writer.ts";

/** The formulas of one subject, from which those of its quantities are made. */
export interface Law {
  /** The probability of being at most `x`. */
  below(x: string): string;
  chance(bounds: Bounds): string;
  /** The probability of exactly x, where that is what `below` and `chance` add up. */
  mass?: string;
  mean: string;
  variance(mean: string): string;
  /** Whether `below` rises without steps. */
  isSmooth?: boolean;
}

export const kernel = (p: string, a: string, b: string): string => `${p}^{${a}} (1 - ${p})^{${b}}`;

export const shareOf = (alpha: readonly number[], category: number): Belief =>
  beta(
    alpha[category] ?? 0,
    alpha.reduce((sum, each, index) => (index === category ? sum : sum + each), 0),
  );

const hasPoints = ({ components }: Belief) => components.some((each) => "p" in each);

function between({ above, atLeast, below, atMost }: Bounds, upTo: (x: string) => string): string {
  const [lower, upper] = [above ?? atLeast, below ?? atMost];
  return `${upper === undefined ? 1 : upTo(tex(upper))}${lower === undefined ? "" : ` - ${enclosed(upTo(tex(lower)))}`}`;
}

function proportionLaw(writer: Writer, belief: Belief, scale: Scale = "p", index = ""): Law {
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
    isSmooth: !hasPoints(belief),
    below: (x) =>
      writer.over(belief, { curve: (a, b) => `I_{${asP(x)}}(${a}, ${b})`, point: (p) => `[${p} \\le ${asP(x)}]` }),
    chance(onScale) {
      // An event is stated about p, so it goes back to the decimals that were typed.
      const inP = (x: number) => roundTo(pick(x, 1 / (1 + 1 / x), 1 / (1 + Math.exp(-x))), 13);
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

/** A subject whose values are the whole numbers from 0 to `last`. */
function wholeLaw(mass: string, last: number): Law {
  return {
    mass,
    below: (x) => `\\sum_{y \\le ${x}} ${enclosed(mass)}`,
    chance({ above, atLeast, below, atMost }) {
      const from = Math.max(0, above === undefined ? Math.ceil(atLeast ?? 0) : Math.floor(above) + 1);
      const to = Math.min(last, below === undefined ? Math.floor(atMost ?? last) : Math.ceil(below) - 1);
      return from > to ? "0" : `\\sum_{y = ${from}}^{${to}} ${enclosed(mass)}`;
    },
    mean: `\\sum_y y \\, ${enclosed(mass)}`,
    variance: (mean) => `\\sum_y (y - ${mean})^2 ${enclosed(mass)}`,
  };
}

function countLaw(writer: Writer, belief: Belief, trials: number): Law {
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

/** The second against the first. `mean` and `variance` are given where they have a short form. */
function contrastLaw(writer: Writer, first: Belief, scale: ContrastScale, second: string, known: Partial<Law>): Law {
  const reach = (p: string, x: string) =>
    ({
      difference: `${p} + ${x}`,
      ratio: `${x} \\times ${p}`,
      "odds-ratio": `\\frac{${x} \\times ${p}}{1 - ${p} + ${x} \\times ${p}}`,
    })[scale];
  const given = (p: string, x: string) => `P(p_2 \\le ${reach(p, x[0] === "-" ? `(${x})` : x)}${second})`;
  const below = (x: string) =>
    writer.over(
      first,
      {
        curve: (a, b) =>
          `\\int_0^1 \\frac{${kernel("p_1", `${a} - 1`, `${b} - 1`)}}{B(${a}, ${b})} ${given("p_1", x)} \\, dp_1`,
        point: (p) => given(p, x),
      },
      "_1",
    );
  // With points, a contrast can fall on a bound, so that it matters whether the bound is in the event.
  const chance = ({ above, atLeast, below: under, atMost }: Bounds) => {
    const upTo = (x: number, isOpen: boolean) =>
      below(tex(x)).replaceAll("\\le", isOpen && !known.isSmooth ? "<" : "\\le");
    const [lower, upper] = [above ?? atLeast, under ?? atMost];
    return `${upper === undefined ? 1 : upTo(upper, atMost === undefined)}${lower === undefined ? "" : ` - ${enclosed(upTo(lower, above === undefined))}`}`;
  };
  return { below, chance, mean: "\\int x \\, f(x) \\, dx", variance: (mean) => `E((X - ${mean})^2)`, ...known };
}

export function lawOf(subject: Subject, writer: Writer): Law {
  const { by } = writer;
  switch (subject.kind) {
    case "proportion":
      return proportionLaw(writer, subject.belief, subject.scale);
    case "share":
      return proportionLaw(writer, shareOf(subject.alpha, subject.category));
    case "count":
      return countLaw(writer, subject.belief, subject.trials);
    case "choice": {
      const { weights } = subject;
      const sum = (some: readonly number[]) => abridged(some.map((weight) => substituted(weight))).join(" + ") || "0";
      const chance = (bounds: Bounds) => `\\frac{${sum(weights.filter((_, y) => holds(bounds, y)))}}{${sum(weights)}}`;
      return { ...wholeLaw("\\frac{w_y}{\\sum_k w_k}", weights.length - 1), ...(writer.hasNumbers && { chance }) };
    }
    case "leader": {
      const { alpha } = subject;
      const law = wholeLaw(
        "\\int_0^\\infty g(t, \\alpha_y) \\prod_{j \\ne y} G(t, \\alpha_j) \\, dt",
        alpha.length - 1,
      );
      const leads = (own: number, y: number) => {
        const others = alpha.filter((_, j) => j !== y).map((each) => `G(t, ${substituted(each)})`);
        return `\\int_0^\\infty g(t, ${substituted(own)}) \\, ${abridged(others).join(" \\, ")} \\, dt`;
      };
      const chance = (bounds: Bounds) => {
        const terms = alpha.flatMap((own, y) => (holds(bounds, y) ? leads(own, y) : []));
        return writer.hasNumbers || terms.length !== 1 ? abridged(terms).join(" + ") || "0" : (law.mass ?? "");
      };
      return { ...law, chance };
    }
    case "contrast": {
      const { first, second, scale } = subject;
      const [one, two] = [proportionLaw(writer, first, "p", "_1"), proportionLaw(writer, second, "p", "_2")];
      const isRatio = scale === "ratio";
      const inverse = writer.over(
        first,
        {
          curve: (a, b) => `\\frac{${isRatio ? `${a} + ${b} - 1` : b}}{${a} - 1}`,
          point: (p) => `\\frac{${isRatio ? 1 : `1 - ${p}`}}{${p}}`,
        },
        "_1",
      );
      const top = isRatio ? two : proportionLaw(writer, second, "odds", "_2");
      const moments =
        scale === "difference"
          ? {
              mean: `${two.mean} - ${enclosed(one.mean)}`,
              variance: () => `${two.variance("E(p_2)")} + ${one.variance("E(p_1)")}`,
            }
          : { mean: enclosed(top.mean) + by + enclosed(inverse) };
      return contrastLaw(writer, first, scale, "", { isSmooth: one.isSmooth && two.isSmooth, ...moments });
    }
    case "category-contrast": {
      const { alpha, first, second, scale } = subject;
      const [one, two] = [writer.value("\\alpha_1", alpha[first]), writer.value("\\alpha_2", alpha[second])];
      const total = writer.hasNumbers
        ? abridged(alpha.map((each) => substituted(each))).join(" + ")
        : "\\sum_k \\alpha_k";
      const known = {
        difference: { mean: `\\frac{${two} - ${one}}{${total}}` },
        ratio: { mean: `\\frac{${two}}{${one} - 1}` },
        "odds-ratio": {},
      }[scale];
      return contrastLaw(writer, shareOf(alpha, first), scale, " \\mid p_1", { isSmooth: true, ...known });
    }
  }
}
