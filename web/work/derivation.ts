import type { Curve } from "../../wasm/api/belief.ts";
import type { Update } from "../report/report.ts";
import { sayBelief, soleCurve } from "../report/words.ts";
import { kernel } from "./law.ts";
import { abridged, bothWays, substituted } from "./writer.ts";

/** Bayes' rule for one update, as pairs of a reason and its formulas. */
export function derivationOf({ prior, data, posterior }: Update): [string, string[]][] {
  const [y, n] = [String(data.successes), String(data.trials)];
  const likelihood = (p: string) => kernel(p, y, `${n} - ${y}`);
  const shape = (a: string, b: string) => kernel("p", `${a} - 1`, `${b} - 1`);
  const [before, after] = [soleCurve(prior), soleCurve(posterior)];
  if (before && after) {
    const [a, b] = [substituted(before.a), substituted(before.b)];
    const product = bothWays((writer) => {
      const [a, b] = [writer.value("a", before.a), writer.value("b", before.b)];
      const [y, n] = [writer.value("y", data.successes), writer.value("n", data.trials)];
      return `\\frac{${shape(a, b)}}{B(${a}, ${b})} \\times \\binom{${n}}{${y}} ${kernel("p", y, `${n} - ${y}`)}`;
    });
    return [
      ["Prior times likelihood", [`\\pi(p \\mid y) \\propto ${product[0]}`, `= ${product[1]}`]],
      ["Drop what does not depend on p", [`\\propto ${shape(a, b)} \\times ${likelihood("p")}`]],
      [
        "Combine the powers",
        [`= ${shape(`${a} + ${y}`, `${b} + ${n} - ${y}`)}`, `= ${shape(substituted(after.a), substituted(after.b))}`],
      ],
      [`This is the shape of ${sayBelief(posterior)}.`, []],
    ];
  }
  const lines = prior.components.map((part, index) => {
    const { weight = 0, a = 0, b = 0 } = posterior.components[index] as Partial<Curve>;
    const result = `\\to ${substituted(weight, 5)} \\text{ on }`;
    const start = `${substituted(part.weight, 5)} \\times`;
    if ("p" in part) return `${start} ${likelihood(substituted(part.p))} ${result} p = ${substituted(part.p)}`;
    const shapes = `(${substituted(a)}, ${substituted(b)})`;
    return `${start} \\frac{B${shapes}}{B(${substituted(part.a)}, ${substituted(part.b)})} ${result} \\text{Beta}${shapes}`;
  });
  return [
    ["Each part’s prior weight times its average likelihood", ["w_k \\times \\binom{n}{y} E_k(p^y (1 - p)^{n - y})"]],
    ["Drop the coefficient, which all share, and divide each product by their sum", abridged(lines)],
  ];
}
