import type { FormHost } from "../controls/form.ts";
import { withoutExample } from "../scenario/example.ts";
import type { Name, Scenario, Spelling } from "../scenario/schema.ts";
import type { Purpose } from "./task.ts";

/** The names that data must be free to fill. The first holds counts. */
export const filledBy: Record<Purpose, [Name, ...Name[]]> = {
  sample: ["data"],
  groups: ["data", "data2", "name", "name2"],
  categories: ["counts", "categories"],
};

/** The changes, with whatever was about an example or the earlier data cleared. */
export function withoutLeftovers({ label, ...changes }: Spelling, earlier: FormHost): Spelling {
  // An author's or a reader's wording stays.
  const wording = label !== undefined && (!earlier.spelling.label || earlier.borrowed.label) && { label };
  const lists = changes.counts ? forCategories(changes, earlier.scenario) : { step: "" };
  return { ...lists, ...withoutExample(earlier.spelling, earlier.borrowed), ...changes, ...wording };
}

/** Lists that go by position would pass to whichever categories now stand there. */
function forCategories({ categories = "" }: Spelling, { alpha = [], categories: stated, counts }: Scenario): Spelling {
  const size = categories.split(",").length;
  const areSame = stated ? stated.join() === categories : (counts ?? alpha).length === size;
  if (areSame) return {};
  const isEven = alpha.length > 0 && alpha.every((value) => value === alpha[0]);
  return { alpha: isEven ? String(alpha[0]) : "", shares: "", pair: "" };
}
