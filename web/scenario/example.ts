// What an example has lent to a scenario, and when the scenario gives it back.
import { findPreset } from "../presets/index.ts";
import { futureRangeNames, hypothesisNames, observedNames, priorNames, wordingNames } from "./groups.ts";
import type { Name, Spelling } from "./schema.ts";

const comparedPriorNames = [...priorNames, "alpha"] as const;
/** All that an example can lend, other than settings such as the level. */
const lentNames = [
  ...comparedPriorNames,
  ...observedNames,
  ...wordingNames,
  ...hypothesisNames,
  ...futureRangeNames,
  "from",
  "shares",
] as const;

/** Those of the names that still have the value that the example gave them, and so were chosen by nobody. */
export function borrowed(spelling: Spelling, example?: string, names: readonly Name[] = lentNames): Name[] {
  const lent = findPreset(example)?.scenario ?? {};
  const isLent = (name: Name) => !!lent[name] && lent[name] === spelling[name];
  // A range is the reader's as a whole once either end is.
  const ranges: (readonly Name[])[] = [hypothesisNames, futureRangeNames];
  const isOwnRange = (name: Name) =>
    ranges.some((range) => range.includes(name) && range.some((end) => spelling[end] && !isLent(end)));
  return names.filter((name) => isLent(name) && !isOwnRange(name));
}

const leaving = (names: readonly Name[]): Spelling =>
  Object.fromEntries([...names, "preset"].map((name) => [name, ""]));

/** The reader may have renamed some of the example's categories and not others. */
function ownCategories({ categories }: Spelling, example?: string): Spelling {
  const lent = findPreset(example)?.scenario.categories?.split(",");
  if (!lent || !categories) return {};
  const own = categories.split(",").map((name, index) => (name === lent[index] ? "" : name));
  return { categories: own.some(Boolean) ? own.join(",") : "" };
}

/** The changes that go with typed data. The example's words go, and so do its priors where they could take sides. */
export function afterTyping(spelling: Spelling, example?: string): Spelling {
  const isComparison = spelling.view === "groups" || spelling.view === "categories";
  return {
    ...leaving(borrowed(spelling, example, [...wordingNames, ...(isComparison ? comparedPriorNames : [])])),
    ...ownCategories(spelling, example),
  };
}

/** The changes that leave nothing of the example. Its data goes too, even after a slider has explored it. */
export const withoutExample = (spelling: Spelling, example?: string): Spelling => ({
  ...leaving([...borrowed(spelling, example), ...(spelling.preset ? ([...observedNames, "step"] as const) : [])]),
  ...ownCategories(spelling, example),
});
