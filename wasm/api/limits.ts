import type { Message } from "../../messages/text.ts";
import { number } from "./arguments.ts";
import type { Core } from "./core.ts";
import { enumValue, type Interop } from "./interop.ts";

/** The limits of core/numeric/limits.hpp that a caller can check. */
export type Limit = keyof Core["Limits"];

export function limitCalls(interop: Interop) {
  const checks = Object.fromEntries(
    Object.entries(interop.core.Limits).filter(([, check]) => typeof check === "function"),
  ) as Core["Limits"];
  return {
    /** The value, if this kind of input may take it. The error otherwise calls it `field`. */
    check(limit: Limit, field: string | Message, value: number): number {
      const named = field instanceof Object && "message" in field ? field : String(field);
      return interop.unwrap(enumValue("limit", limit, checks)(number(named, value)), named);
    },
  };
}
