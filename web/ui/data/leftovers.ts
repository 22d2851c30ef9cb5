import type { Purpose } from "../../model/protocol/import.ts";
import { withoutExample } from "../../model/scenario/example.ts";
import type { Name, RawScenario, Scenario } from "../../model/scenario/schema.ts";
import type { FormHost } from "../controls/form.ts";

/** The names that data must be free to fill. The first holds counts. */
export const filledBy: Record<Purpose, [Name, ...Name[]]> = {
  sample: ["data"],
  groups: ["data", "data2", "name", "name2"],
  categories: ["counts", "categories"],
};

/** The changes, with whatever was about an example or the earlier data cleared. */
export function withoutLeftovers({ label, ...changes }: RawScenario, earlier: FormHost): RawScenario {
  // An author's or a reader's wording stays.
  const wording = label !== undefined && (!earlier.rawScenario.label || earlier.borrowed.label) && { label };
  const lists = changes.counts ? forCategories(changes, earlier.scenario) : { step: "" };
  return { ...lists, ...withoutExample(earlier.rawScenario, earlier.borrowed), ...changes, ...wording };
}

/** Lists that go by position would pass to whichever categories now stand there. */
function forCategories(
  { categories = "" }: RawScenario,
  { alpha = [], categories: stated, counts }: Scenario,
): RawScenario {
  const size = categories.split(",").length;
  const areSame = stated ? stated.join() === categories : (counts ?? alpha).length === size;
  if (areSame) return {};
  const isEven = alpha.length > 0 && alpha.every((value) => value === alpha[0]);
  return { alpha: isEven ? String(alpha[0]) : "", shares: "", pair: "" };
}
