import { type Message, m } from "../../../messages/text.ts";

/** Of the part after "#", in which every character is one byte. */
export const maxLinkLength = 64_000;

/** Stands in a raw scenario for a link that is past the limit, and gives its length. */
export const oversize = "oversize";

export const sayOversize = (length: number): Message => m("scenario.oversize", { length, max: maxLinkLength });
