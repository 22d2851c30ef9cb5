import type { Problem } from "../scenario/problem.ts";
import type { Name } from "../scenario/schema.ts";

/** What the page calls the names that it does not simply capitalise. */
const labels: Partial<Record<Name, string>> = {
  above: "Lower bound",
  "at-least": "Lower bound",
  below: "Upper bound",
  "at-most": "Upper bound",
  at: "The list of values",
  quantile: "The list of probabilities",
  future: "Future size",
  "future-at-least": "The least number of future successes",
  "future-at-most": "The greatest number of future successes",
  draws: "The number of draws",
  step: "The number so far",
  within: "Margin",
  alpha: "Prior α",
  categories: "The list of names",
  sizes: "A size S",
  digits: "The number of decimal places",
  label: "The wording",
};

/** A problem's message opens with the scenario name that an author writes. A reader knows only the field's label. */
export function inFieldWords({ name = "", message }: Problem): string {
  if (!name || !message.startsWith(name)) return message;
  const label = labels[name as Name] ?? name.charAt(0).toUpperCase() + name.slice(1).replace(/\d$/, "");
  return label + message.slice(name.length);
}
