import { choice, list, number, options } from "./arguments.ts";
import { type Comparison, intervalKinds, methods, type Quantity, toEvent } from "./quantity.ts";

// Quantities and comparisons as wasm/bindings/quantity.cpp reads and writes them.

const kinds = [
  "mean",
  "sd",
  "quantile",
  "probability",
  "lower",
  "upper",
  "width",
  "content",
  "set-lower",
  "set-upper",
  "set-probability",
] as const;

function details(quantity: Quantity): number[] {
  const allow = (...names: string[]) => options<object>("a quantity", quantity, ["kind", ...names] as never[]);
  switch (quantity.kind) {
    case "mean":
    case "sd":
      allow();
      return [];
    case "quantile":
      allow("probability");
      return [number("probability", quantity.probability)];
    case "probability": {
      allow("event");
      const { lower, upper, includesLower, includesUpper } = toEvent(quantity.event);
      return [lower, upper, Number(includesLower), Number(includesUpper)];
    }
    case "set-lower":
    case "set-upper":
    case "set-probability":
      allow("level");
      return [number("level", quantity.level)];
    default: {
      const isEnd = quantity.kind === "lower" || quantity.kind === "upper";
      allow("interval", ...(isEnd ? ["piece"] : []));
      const { level, kind = "equal-tailed" } = options("interval", quantity.interval, ["level", "kind"]);
      const piece = isEnd && quantity.piece !== undefined ? [1, number("piece", quantity.piece)] : [];
      return [number("level", level), choice("kind", kind, intervalKinds), ...piece];
    }
  }
}

export function toQuantities(quantities: readonly Quantity[]): Float64Array {
  const rows = new Float64Array(5 * list("quantities", quantities).length);
  quantities.forEach((quantity, index) => {
    rows.set([choice("a quantity's kind", quantity?.kind, kinds), ...details(quantity)], 5 * index);
  });
  return rows;
}

export interface PackedComparisons {
  rows: Float64Array;
  reasons: (string | undefined)[];
}

export function fromComparisons({ rows, reasons }: PackedComparisons): Comparison[] {
  return Array.from({ length: rows.length / 10 }, (_, index) => {
    const at = (column: number) => rows[10 * index + column] as number;
    const has = (column: number) => !Number.isNaN(at(column));
    const comparison: Comparison = { exact: has(0) ? at(0) : null };
    if (reasons[index]) comparison.reason = reasons[index];
    if (has(1)) comparison.simulated = at(1);
    if (has(2)) comparison.standardError = at(2);
    if (has(3)) comparison.ordinary = [at(3), at(4)];
    if (has(1) && has(3)) comparison.isOrdinary = at(5) === 1;
    if (at(6) === 1) comparison.approximate = true;
    if (has(7)) comparison.hits = at(7);
    if (at(8) > 0) comparison.method = methods[at(8) - 1];
    if (at(9) === 1) comparison.pending = true;
    return comparison;
  });
}

export interface CoverageOptions {
  /** The share of runs that an ordinary range must hold. The default is 0.95. */
  coverage?: number;
}

export const toCoverage = ({ coverage = 0.95 }: CoverageOptions) => number("coverage", coverage);
