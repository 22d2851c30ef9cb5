import type * as Native from "../../build/wasm/core.mjs";
import type { Text } from "../../messages/text.ts";

import { choice } from "./arguments.ts";
import type { Belief } from "./belief.ts";
import { Cache } from "./cache.ts";
import type { Core } from "./core.ts";
import { coreMessage, LabError } from "./errors.ts";
import { Packer } from "./packing.ts";

/** The value of a call on the core, or its error. */
export interface Reply<T> {
  value: T | undefined;
  error: Native.CoreError | undefined;
}

/** One running module, with what every call on it needs. */
export class Interop {
  readonly core: Core;
  readonly cache = new Cache();
  /** The core's part of the cache. It lives as long as the module, so it is never deleted. */
  readonly coreCache: Native.Cache;
  readonly beliefs: Packer;

  constructor(core: Core) {
    this.core = core;
    this.coreCache = new core.Cache();
    this.beliefs = new Packer(core.familyParameters());
  }

  /** Throws the reply's error, if it has one. `field` takes the place of the core's name for the input. */
  unwrap<T>({ value, error }: Reply<T>, field?: Text): T {
    if (!error) return value as T;
    const { ErrorCode } = this.core;
    const code =
      (["limit", "impossible", "numerical"] as const).find((word) => ErrorCode[word] === error.code) ?? "invalid";
    const own = String(error.field);
    const named = field ?? (own.includes(".") ? coreMessage(own) : own);
    throw new LabError(
      code,
      named,
      coreMessage(String(error.id), { field: named, value: error.value, min: error.min, max: error.max }),
    );
  }

  belief(reply: Reply<Float64Array>): Belief {
    return this.beliefs.unpack(this.unwrap(reply));
  }
}

/** The value of one of the core's enums that a word of the API stands for. */
export const enumValue = <Word extends string, Value>(field: Text, word: Word, values: Record<Word, Value>): Value =>
  values[Object.hasOwn(values, word) ? word : choice(field, word, Object.keys(values) as Word[])];

export const finiteOrNull = (value: number): number | null => (Number.isFinite(value) ? value : null);
