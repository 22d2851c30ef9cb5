import type { Belief, Component } from "../../wasm/api/belief.ts";
import { tex } from "../report/format.ts";
import { soleCurve } from "../report/words.ts";

/** Sums of more terms than this leave out their middle. */
const mostTerms = 6;

export const abridged = (terms: string[], gap = "\\cdots"): string[] =>
  terms.length > mostTerms ? [...terms.slice(0, 3), gap, ...terms.slice(-1)] : terms;

/** A number to substitute: `digits` of it, never less than its whole part, and bracketed unless it is plain. */
export function substituted(value: number, digits = 7): string {
  const text = tex(value, Math.min(15, Math.max(digits, Math.ceil(Math.log10(Math.abs(value))) + 2)));
  return /^-|times/.test(text) ? `(${text})` : text;
}

export const summed = (values: readonly number[]): string =>
  abridged(values.map((value) => substituted(value))).join(" + ") || "0";

/** What a curve and a point each add to a sum over a belief. */
export interface Terms {
  curve(a: string, b: string): string;
  point(p: string): string;
  /** Which points count: in symbols, and as a test. */
  only?: [string, (p: number) => boolean];
}

/** Each formula is written once, and comes out in symbols or with numbers according to its writer. */
export class Writer {
  readonly hasNumbers: boolean;
  /** The sign of a product. */
  readonly by: string;

  constructor(hasNumbers: boolean) {
    this.hasNumbers = hasNumbers;
    this.by = hasNumbers ? " \\times " : " \\, ";
  }

  /** A symbol stays where its value is unknown. */
  value(symbol: string, value: number | null | undefined, digits?: number): string {
    return this.hasNumbers && typeof value === "number" ? substituted(value, digits) : symbol;
  }

  /** The weighted sum of a term for each of a belief's components. A lone curve needs no sum. */
  over(belief: Belief, { curve, point, only }: Terms, index = ""): string {
    const sole = soleCurve(belief);
    if (sole) return curve(this.value(`a${index}`, sole.a), this.value(`b${index}`, sole.b));
    const weighted = (weight: string, term: string) => (term ? weight + this.by + enclosed(term) : weight);
    const { components } = belief;
    if (!this.hasNumbers) {
      const sums = [
        components.some((each) => "a" in each) && `\\sum_k ${weighted("w_k", curve("a_k", "b_k"))}`,
        components.some((each) => "p" in each) && `\\sum_{${only?.[0] ?? "j"}} ${weighted("w_j", point("p_j"))}`,
      ];
      return sums.filter(Boolean).join(" + ");
    }
    const termOf = (each: Component) =>
      weighted(
        substituted(each.weight, 5),
        "p" in each ? point(substituted(each.p)) : curve(substituted(each.a), substituted(each.b)),
      );
    return (
      abridged(components.filter((each) => !("p" in each) || (only?.[1](each.p) ?? true)).map(termOf)).join(" + ") ||
      "0"
    );
  }
}

/** In brackets if it is a sum or a difference. */
export function enclosed(formula: string): string {
  let outside = formula;
  for (let before = ""; outside !== before; ) [before, outside] = [outside, outside.replace(/[{(][^{}()]*[})]/g, "")];
  return /[-+]/.test(outside) ? `(${formula})` : formula;
}

/** A formula in symbols, then with numbers. */
export const bothWays = (write: (writer: Writer) => string): string[] =>
  [false, true].map((hasNumbers) => write(new Writer(hasNumbers)));
