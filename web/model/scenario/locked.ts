import { hypothesisNames } from "./groups.ts";
import type { Name, Scenario } from "./schema.ts";

/**
 * `lock` lists names, or says "all", or "all except" some. Any one bound stands for the whole hypothesis.
 * Homework locks everything, since its answers belong to the problem as it was set.
 */
export function isLocked({ lock = [], ask }: Scenario, name: Name): boolean {
  if (ask) return true;
  const bounds: readonly string[] = hypothesisNames;
  const isListed = lock.some((word) => word === name || (bounds.includes(word) && bounds.includes(name)));
  return isListed !== (lock[0] === "all");
}
