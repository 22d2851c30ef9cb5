import { wholeFragment } from "../scenario/link.ts";
import { longestLink, sayOversize } from "../scenario/link-limit.ts";
import type { Spelling } from "../scenario/schema.ts";

export const isPublished = (address = ""): boolean => /^https?:\/\/\S+$/i.test(address) && URL.canParse(address);

/** Where others can open the page: `home`, or else this page if it is on the web. A disk or a chapter is no such place. */
export function publishedAt({ home }: Spelling, isStandalone: boolean): string | undefined {
  return [home, isStandalone ? location.href : ""].find(isPublished)?.split("#")[0];
}

/** With no address, the fragment alone, which any copy of the page opens. Throws past the limit of a link. */
export function linkTo(spelling: Spelling, address = ""): string {
  const fragment = wholeFragment({ ...spelling, home: "" });
  if (fragment.length > longestLink) throw new Error(sayOversize(fragment.length));
  return `${address}#${fragment}`;
}
