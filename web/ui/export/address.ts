import { ScenarioError } from "../../model/input/problem.ts";
import { wholeFragment } from "../../model/scenario/link.ts";
import { maxLinkLength, sayOversize } from "../../model/scenario/link-limit.ts";
import type { RawScenario } from "../../model/scenario/schema.ts";

export function isPublished(address = ""): boolean {
  try {
    return /^https?:\/\/\S+$/i.test(address) && !!new URL(address);
  } catch {
    return false;
  }
}

/** The lab's own page fills this in, whether or not it is in a frame. A chapter leaves it empty. */
export const ownPage = { address: "" };

/** Where others can open the page: `home`, or else this page if it is on the web. A disk or a chapter is no such place. */
export function publishedAt({ home }: RawScenario): string | undefined {
  return [home, ownPage.address].find(isPublished)?.split("#")[0];
}

/** With no address, the fragment alone, which any copy of the page opens. Throws past the limit of a link. */
export function linkTo(rawScenario: RawScenario, address = ""): string {
  const fragment = wholeFragment({ ...rawScenario, home: "" });
  if (fragment.length > maxLinkLength) throw new ScenarioError({ message: sayOversize(fragment.length) });
  return `${address}#${fragment}`;
}
