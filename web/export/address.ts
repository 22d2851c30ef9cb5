import { checkLink, writeFragment } from "../scenario/link.ts";
import type { Spelling } from "../scenario/schema.ts";

const isPublished = (address = "") => /^https?:\/\/\S+$/i.test(address);

/** Where others can open the page: `home`, or else this page if it is on the web. A disk or a chapter is no such place. */
export function publishedAt({ home }: Spelling, isStandalone: boolean): string | undefined {
  return [home, isStandalone ? location.href : ""].find(isPublished)?.split("#")[0];
}

/** With no address, the fragment alone, which any copy of the page opens. Throws past the limit of a link. */
export const linkTo = (spelling: Spelling, address = ""): string =>
  checkLink(`${address}#${writeFragment({ ...spelling, home: "" })}`);
