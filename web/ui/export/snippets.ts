import { essentials, readFragment } from "../../model/scenario/link.ts";
import type { RawScenario } from "../../model/scenario/schema.ts";
import { t } from "../widgets/language.ts";
import { linkTo } from "./address.ts";

const quoted = (text: string) => `"${text.replace(/[&<>"\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** For any host that takes a frame. A frame cannot see its host's colours, and most such hosts are always light. */
export const frameSnippet = (rawScenario: RawScenario, address: string): string =>
  `<iframe src=${quoted(linkTo({ ...rawScenario, theme: rawScenario.theme || "light" }, address))} title="Proportion Lab" width="100%" height="960" style="border:0" allow="clipboard-write; fullscreen"></iframe>`;

/** For a page of the author's own. The script is taken to lie beside the published page, or else beside theirs. */
export function elementSnippet(rawScenario: RawScenario, address = ""): string {
  const script = `${address && new URL(".", address)}proportion-lab.js`;
  const attributes = essentials({ ...rawScenario, home: address }).map(([name, text]) => ` ${name}=${quoted(text)}`);
  return `<script src=${quoted(script)}></script>\n<proportion-lab${attributes.join("")}><noscript>${t("share.noScript")}</noscript></proportion-lab>`;
}

/** A link, its fragment or either snippet. An e-mail may have broken it across lines. */
export function readPasted(pasted: string): RawScenario {
  const element = new DOMParser().parseFromString(pasted, "text/html").querySelector("proportion-lab,iframe");
  if (element?.localName === "proportion-lab") {
    return Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value]));
  }
  return readFragment((element?.getAttribute("src") ?? pasted).trim().replace(/\s*\n\s*/g, ""));
}
