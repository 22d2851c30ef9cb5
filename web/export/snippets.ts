import { essentials, readFragment } from "../scenario/link.ts";
import type { Spelling } from "../scenario/schema.ts";
import { linkTo } from "./address.ts";

const quoted = (text: string) => `"${text.replace(/[&<>"\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** For any host that takes a frame. A frame cannot see its host's colours, and most such hosts are always light. */
export const frameSnippet = (spelling: Spelling, address: string): string =>
  `<iframe src=${quoted(linkTo({ ...spelling, theme: spelling.theme || "light" }, address))} title="Proportion Lab" width="100%" height="720" style="border:0" allow="clipboard-write; fullscreen"></iframe>`;

const fallback = "<noscript>This figure needs JavaScript and WebAssembly.</noscript>";

/** For a page of the author's own. The script is taken to lie beside the published page, or else beside theirs. */
export function elementSnippet(spelling: Spelling, address = ""): string {
  const script = `${address && new URL(".", address)}proportion-lab.js`;
  const attributes = essentials({ ...spelling, home: address }).map(([name, text]) => ` ${name}=${quoted(text)}`);
  return `<script src=${quoted(script)}></script>\n<proportion-lab${attributes.join("")}>${fallback}</proportion-lab>`;
}

/** A link, its fragment or either snippet. An e-mail may have broken it across lines. */
export function readPasted(pasted: string): Spelling {
  const element = new DOMParser().parseFromString(pasted, "text/html").querySelector("proportion-lab,iframe");
  if (element?.localName === "proportion-lab") {
    return Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value]));
  }
  return readFragment((element?.getAttribute("src") ?? pasted).trim().replace(/\s*\n\s*/g, ""));
}
