import type { Scenario } from "./schema.ts";

/** A scenario's categories, with what it leaves out filled in. The lists differ in length only if it is at fault. */
export function listsOf({ alpha = [1], counts, categories = [] }: Scenario) {
  const size = counts?.length ?? (alpha.length > 1 ? alpha.length : categories.length || 3);
  const each = <T>(make: (index: number) => T) => Array.from({ length: size }, (_, index) => make(index));
  return {
    names: each((index) => categories[index] || String.fromCharCode(65 + index)),
    counts: counts ?? each(() => 0),
    // One alpha stands for them all.
    alpha: alpha.length === 1 ? each(() => alpha[0] ?? 1) : alpha,
  };
}
