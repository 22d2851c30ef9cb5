import { wholeFragment } from "../scenario/link.ts";
import { longestLink, sayOversize } from "../scenario/link-limit.ts";
import type { Spelling } from "../scenario/schema.ts";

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
export function publishedAt({ home }: Spelling): string | undefined {
  return [home, ownPage.address].find(isPublished)?.split("#")[0];
}

/** With no address, the fragment alone, which any copy of the page opens. Throws past the limit of a link. */
export function linkTo(spelling: Spelling, address = ""): string {
  const fragment = wholeFragment({ ...spelling, home: "" });
  if (fragment.length > longestLink) throw new Error(sayOversize(fragment.length));
  return `${address}#${fragment}`;
}
