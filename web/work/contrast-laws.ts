import type { Belief } from "../../wasm/api/belief.ts";
import type { ContrastScale, Subject } from "../../wasm/api/subject.ts";
import { between, kernel, type Law } from "./law.ts";
import { proportionLaw, shareOf } from "./proportion-laws.ts";
import { enclosed, summed, type Writer } from "./writer.ts";

/** The letter of the two sides, and the subscript of each. */
type Sides = [letter: string, first: string, second: string];

/** Fixes the first side, asks about the second, and averages over the first. */
function pairLaw(writer: Writer, first: Belief, scale: ContrastScale, [letter, i, j]: Sides, known: Partial<Law>): Law {
  const own = letter + i;
  const upTo = (bound: string, isStrict = false) => {
    const x = bound[0] === "-" ? `(${bound})` : bound;
    const given = (p: string) => {
      const times = `${x} \\times ${p}`;
      const reach = { difference: `${p} + ${x}`, ratio: times, "odds-ratio": `\\frac{${times}}{1 - ${p} + ${times}}` };
      // Only with points can a contrast fall on a bound. Shares, unlike groups, depend on each other.
      return `P(${letter + j} ${isStrict && !known.isSmooth ? "<" : "\\le"} ${reach[scale]}${letter === "p" ? "" : ` \\mid ${own}`})`;
    };
    const curve = (a: string, b: string) =>
      `\\int_0^1 \\frac{${kernel(own, `${a} - 1`, `${b} - 1`)}}{B(${a}, ${b})} ${given(own)} \\, d${own}`;
    return writer.over(first, { curve, point: given }, i);
  };
  return {
    below: upTo,
    chance: (bounds) => between(bounds, upTo),
    mean: "\\int x \\, f(x) \\, dx",
    variance: (mean) => `E((X - ${mean})^2)`,
    ...known,
  };
}

export function contrastLaw(writer: Writer, subject: Subject & { kind: "contrast" }): Law {
  const { by } = writer;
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
  return pairLaw(writer, first, scale, ["p", "_1", "_2"], { isSmooth: one.isSmooth && two.isSmooth, ...moments });
}

export function categoryContrastLaw(writer: Writer, subject: Subject & { kind: "category-contrast" }): Law {
  const { alpha, first, second, scale } = subject;
  const [i, j] = [`_{${first + 1}}`, `_{${second + 1}}`];
  const [one, two] = [writer.value(`\\alpha${i}`, alpha[first]), writer.value(`\\alpha${j}`, alpha[second])];
  const known = {
    difference: { mean: `\\frac{${two} - ${one}}{${writer.hasNumbers ? summed(alpha) : "\\sum_k \\alpha_k"}}` },
    ratio: { mean: `\\frac{${two}}{${one} - 1}` },
    "odds-ratio": {},
  }[scale];
  return pairLaw(writer, shareOf(alpha, first), scale, ["\\theta", i, j], { isSmooth: true, ...known });
}
