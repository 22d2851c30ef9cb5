import { findPreset } from "../presets/index.ts";
import { problemNames, wordingNames } from "./groups.ts";
import { longestLink, oversize } from "./link-limit.ts";
import { defaultText, type Name, names, type Spelling } from "./schema.ts";
import { cutAtStep } from "./stepped-link.ts";

/** Written even at their defaults, so that a link shows what it fixes. */
const alwaysWritten: Name[] = ["view", "draws", "seed"];

/** The least that spells this scenario. Links hold counts, so the order of the rows stays behind. */
export function essentials(given: Spelling): [Name, string][] {
  const spelling = { ...given, ...cutAtStep(given) };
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

/** The part of a link after "#", however long, with its punctuation left readable. */
export const wholeFragment = (spelling: Spelling): string =>
  String(new URLSearchParams(essentials(spelling))).replace(/%(2[89CF]|3A)/g, decodeURIComponent);

/** Past the limit it says only that, so that an address never opens some other scenario without a word. */
export function writeFragment(spelling: Spelling): string {
  const fragment = wholeFragment(spelling);
  return fragment.length > longestLink ? `${fragment.split("&", 1)}&${oversize}=${fragment.length}` : fragment;
}

/** Reads a whole link or its fragment. Names that no scenario has are kept, to be reported. */
export function readFragment(link: string): Spelling {
  const fragment = link.slice(link.indexOf("#") + 1);
  if (fragment.length > longestLink) return { [oversize]: String(fragment.length) } as Spelling;
  const words: readonly string[] = wordingNames;
  // A plus stands for a space in a link, but not in a number such as 1e+6.
  const restored = (name: string, text: string) =>
    words.includes(name) ? text : text.replace(/(\de) (?=\d)/gi, "$1+");
  return Object.fromEntries(Array.from(new URLSearchParams(fragment), ([name, text]) => [name, restored(name, text)]));
}
