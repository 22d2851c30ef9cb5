import type { Quantity } from "../../wasm/api/quantity.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { tex } from "../report/format.ts";
import type { Row, Source } from "../report/report.ts";
import { lawOf } from "./laws.ts";
import { bothWays, enclosed, type Writer } from "./writer.ts";

function formulaOf({ subject, quantity }: Source, rows: Row[], writer: Writer): string {
  const law = lawOf(subject, writer);
  const interval = "interval" in quantity ? quantity.interval : undefined;
  const level = writer.value("L", "level" in quantity ? quantity.level : interval?.level, 15);

  /** Another row's number about the same subject. */
  const found = (kind: Quantity["kind"], digits: number) => {
    const row = rows.find(({ source }) => {
      const other = source?.subject === subject && source.quantity;
      const isAlike = (other: Quantity) =>
        !("interval" in other) ||
        (other.interval.level === interval?.level && other.interval.kind === interval.kind && !("piece" in other));
      return other && other.kind === kind && isAlike(other);
    });
    if (typeof row?.exact !== "number") return undefined;
    // A narrow distribution's numbers differ only in their later digits.
    const extra = Math.max(0, Math.round(Math.log10(Math.abs(row.exact) / (row.spread ?? Number.POSITIVE_INFINITY))));
    return Number(row.exact.toPrecision(Math.min(17, digits + extra)));
  };
  const quantile = (share: string) =>
    law.isSmooth
      ? `\\text{the } x \\text{ at which } ${law.below("x")} = ${share}`
      : `\\text{the least } x \\text{ with } ${law.below("x")} \\ge ${share}`;
  const region = `\\text{the region of highest ${law.isSmooth ? "density" : "probability"} that holds } ${level}`;
  const set = `\\text{the likeliest values that together reach } ${level}${law.mass ? `\\text{, each with probability } ${law.mass}` : ""}`;
  const [lower, upper] = (["lower", "upper"] as const).map((kind) => found(kind, law.isSmooth ? 5 : 17));

  switch (quantity.kind) {
    case "mean":
      return law.mean;
    case "sd":
      return `\\sqrt{${law.variance(writer.value("\\mu", found("mean", 5), 15))}}`;
    case "probability":
      return law.chance(quantity.event);
    case "quantile":
      return quantile(writer.hasNumbers ? tex(quantity.probability, 15) : "q");
    case "lower":
    case "upper": {
      const { kind = "equal-tailed" } = quantity.interval;
      const isLower = quantity.kind === "lower";
      if (kind === "highest")
        return `\\text{${quantity.piece === undefined ? `the ${quantity.kind}` : "an"} end of } ${region}`;
      if (kind === "equal-tailed") return quantile(`\\frac{1 ${isLower ? "-" : "+"} ${level}}{2}`);
      if (kind === `${quantity.kind}-tail`) return `\\text{the ${quantity.kind} end of the scale}`;
      return quantile(isLower ? `1 - ${level}` : level);
    }
    case "width":
      return `${writer.value("\\text{upper end}", upper, 12)} - ${writer.value("\\text{lower end}", lower, 12)}`;
    case "content":
      if (interval?.kind === "highest") return `\\text{the probability of } ${region}`;
      return writer.hasNumbers && lower !== undefined && upper !== undefined
        ? law.chance({ atLeast: lower, atMost: upper })
        : "P(\\text{lower end} \\le X \\le \\text{upper end})";
    case "set-lower":
    case "set-upper":
      return `\\text{the ${quantity.kind === "set-lower" ? "lowest" : "highest"} of } ${set}`;
    case "set-probability":
      return `\\sum_y ${enclosed(law.mass ?? "P(y)")} \\text{ over the likeliest values that together reach } ${level}`;
  }
}

/** A row's formula in symbols, then with the scenario's numbers if that differs. `rows` are those of its report. */
export function stepsOf({ source, formula = ["", ""] }: Row, rows: Row[]): string[] {
  const steps = source ? bothWays((writer) => formulaOf(source, rows, writer)) : formula;
  return [...new Set(steps)].filter(Boolean);
}

const glossary: [RegExp, string][] = [
  [/I_/, "I_x(a, b) \\text{ is the area under a Beta curve up to } x \\text{: pbeta(x, a, b) in R. }"],
  [/\bB\(/, "B \\text{ is the beta function. }"],
  [/\\psi/, "\\psi \\text{ is the digamma function. }"],
  [/w_[jk] /, "\\text{Each part of the belief has a weight } w \\text{. }"],
  [/\[p_j/, "\\text{A condition in [ ] is 1 if true, else 0. }"],
  [/G\(t/, "g \\text{ and } G \\text{ are the density and the distribution function of a Gamma with that shape. }"],
  [/f\(x\) \\, dx/, "f \\text{ is its density. }"],
];

/** What a formula's less usual symbols mean. */
export const glossOf = (formula: string, subject?: Subject): string =>
  glossary.flatMap(([pattern, meaning]) => (pattern.test(formula) ? meaning : [])).join("") +
  (subject && "alpha" in subject && /\bb[_ )}]/.test(formula)
    ? "\\text{A share is Beta, with } a \\text{ its own Dirichlet shape and } b \\text{ the sum of the others’. }"
    : "");
