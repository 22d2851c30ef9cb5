import { formatPlain } from "../report/format.ts";

/** Of the part after "#", in which every character is one byte. */
export const longestLink = 64_000;

/** Stands in a spelling for a link that is past the limit, and gives its length. */
export const oversize = "oversize";

export const sayOversize = (length: number): string =>
  `The link has ${formatPlain(length)} characters, but the limit is ${formatPlain(longestLink)}.`;
