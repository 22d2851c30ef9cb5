import { presets } from "../presets/index.ts";
import type { Scenario, Spelling } from "../scenario/schema.ts";

/** The changes, with whatever in the scenario was about the earlier data cleared. */
export function withoutLeftovers({ label, ...changes }: Spelling, scenario: Scenario, ownLabel: string): Spelling {
  // An author's or a reader's wording stays. A worked example's would misname these data.
  const borrowed = ["", ownLabel, ...presets.map((preset) => preset.scenario.label)];
  const wording = label !== undefined && borrowed.includes(scenario.label ?? "") && { label };
  return { ...changes, ...wording, ...(changes.counts ? forCategories(changes, scenario) : { step: "" }) };
}

/** Lists that go by position would pass to whichever categories now stand there. */
function forCategories({ categories = "" }: Spelling, { alpha = [], categories: stated, counts }: Scenario): Spelling {
  const size = categories.split(",").length;
  const areSame = stated ? stated.join() === categories : (counts ?? alpha).length === size;
  if (areSame) return {};
  const isEven = alpha.length > 0 && alpha.every((value) => value === alpha[0]);
  return { alpha: isEven ? String(alpha[0]) : "", shares: "", pair: "" };
}
