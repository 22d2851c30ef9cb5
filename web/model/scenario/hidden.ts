import type { Scenario } from "./schema.ts";

/** "posterior" hides every result. "exact" leaves the simulated ones. */
export type Hidden = "posterior" | "exact";

/** Homework starts with its results hidden. */
export function hiddenIn({ hide, ask }: Scenario): Hidden | undefined {
  return hide === "nothing" ? undefined : (hide ?? (ask && "posterior"));
}
