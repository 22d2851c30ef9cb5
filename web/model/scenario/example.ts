// What an example has lent to a scenario, and when the scenario gives it back.

import { futureRangeNames, hypothesisNames, observedNames, priorNames, wordingNames } from "./groups.ts";
import { findPreset } from "./presets.ts";
import type { Name, RawScenario } from "./schema.ts";
import { subjectOf } from "./views.ts";

/** The values that nobody chose: an example's, or the words that came with a file. */
export type Borrowed = RawScenario;

const comparedPriorNames = [...priorNames, "alpha"] as const;
const ranges: (readonly Name[])[] = [hypothesisNames, futureRangeNames];
/** All that an example can lend, other than settings such as the level. */
const lentNames: Name[] = [
  ...comparedPriorNames,
  ...observedNames,
  ...wordingNames,
  ...ranges.flat(),
  "from",
  "shares",
];

/** The items of one list of names that are, or are not, those of another. */
function itemsOf(list = "", other = "", areSame: boolean): string {
  const items = list.split(",").map((item, index) => ((item === other.split(",")[index]) === areSame ? item : ""));
  return items.some(Boolean) ? items.join(",") : "";
}

/** What is left once the scenario is written so. A value that has changed is the reader's for good. */
export function stillBorrowed(
  rawScenario: RawScenario,
  lent = findPreset(rawScenario.preset)?.scenario ?? {},
): Borrowed {
  const isLent = (name: Name) => !!lent[name] && lent[name] === rawScenario[name];
  // A range is the reader's as a whole once either end is, but the categories are renamed one by one.
  const isOwnRange = (name: Name) =>
    ranges.some((range) => range.includes(name) && range.some((end) => rawScenario[end] && !isLent(end)));
  const kept = lentNames.filter((name) => isLent(name) && !isOwnRange(name)).map((name) => [name, lent[name]]);
  return { ...Object.fromEntries(kept), categories: itemsOf(lent.categories, rawScenario.categories, true) };
}

function returning(rawScenario: RawScenario, borrowed: Borrowed, names: readonly Name[]): RawScenario {
  const cleared = Object.fromEntries(names.filter((name) => borrowed[name]).map((name) => [name, ""]));
  const categories = borrowed.categories && { categories: itemsOf(rawScenario.categories, borrowed.categories, false) };
  return { ...cleared, ...categories, preset: "" };
}

/** The changes that go with typed data. The example's words go, and so do its priors where they could take sides. */
export function afterTyping(rawScenario: RawScenario, borrowed: Borrowed): RawScenario {
  const isComparison = subjectOf(rawScenario.view) !== "proportion";
  return returning(rawScenario, borrowed, [...wordingNames, ...(isComparison ? comparedPriorNames : [])]);
}

/** The changes that leave nothing of the example. Its data goes too, even after a slider has explored it. */
export const withoutExample = (rawScenario: RawScenario, borrowed: Borrowed): RawScenario => ({
  ...returning(rawScenario, borrowed, lentNames),
  ...(rawScenario.preset && { data: "", data2: "", counts: "", step: "" }),
});
