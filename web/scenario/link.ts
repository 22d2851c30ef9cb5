import { findPreset } from "../presets/index.ts";
import { formatPlain } from "../report/format.ts";
import { problemNames } from "./groups.ts";
import { ScenarioError } from "./problem.ts";
import { defaultText, type Name, names, type Spelling } from "./schema.ts";

const longestLink = 64_000;

/** Gives back a link that is within the limit. */
export function checkLink(link: string): string {
  if (link.length <= longestLink) return link;
  const message = `The link has ${formatPlain(link.length)} characters, but the limit is ${formatPlain(longestLink)}.`;
  throw new ScenarioError({ message });
}

/** Written even at their defaults, so that a link shows what it fixes. */
const alwaysWritten: Name[] = ["view", "draws", "seed"];

/** The least that spells this scenario. Links hold counts, so the order of the rows stays behind. */
export function essentials(spelling: Spelling): [Name, string][] {
  const preset = findPreset(spelling.preset)?.scenario;
  // Without this, a scenario with nothing in it would open as the worked example.
  const isBare = !spelling.preset && !problemNames.some((name) => spelling[name]);
  return names.flatMap((name): [Name, string][] => {
    const text = spelling[name] ?? "";
    if (name === "order") return [];
    if (alwaysWritten.includes(name) || (isBare && name === "prior")) return [[name, text || defaultText(name)]];
    return text || preset?.[name] ? [[name, text]] : [];
  });
}

/** The part of a link after "#", with its punctuation left readable. */
export const writeFragment = (spelling: Spelling): string =>
  String(new URLSearchParams(essentials(spelling))).replace(/%(2[89CF]|3A)/g, decodeURIComponent);

/** Reads a whole link or its fragment. Names that no scenario has are kept, to be reported. */
export const readFragment = (link: string): Spelling =>
  Object.fromEntries(new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/(\de)\+(?=\d)/gi, "$1%2B")));
