import type { Scale } from "../../wasm/api/subject.ts";
import { roundTo } from "./format.ts";

/** A hypothesis is stated about p, so a bound on another scale goes back to the decimals that were typed. */
export const statedBound = (bound: number, scale: Scale): number =>
  scale === "p" ? bound : roundTo(1 / (1 + (scale === "odds" ? 1 / bound : Math.exp(-bound))), 13);
