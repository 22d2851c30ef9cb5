// What the page and the data reader’s worker say to each other.

import type { Text } from "../../../messages/text.ts";
import type { DataSource } from "../../../reader/open.ts";
import type { DataOptions } from "../../../reader/options.ts";
import type { Description } from "../../../reader/results.ts";
import type { RawScenario } from "../scenario/schema.ts";

/** What a view wants from the data. */
export type Purpose = "sample" | "groups" | "categories";

export interface ImportRequest {
  purpose: Purpose;
  options: DataOptions;
  /** The positions of the two groups to compare, once the reader has chosen them. */
  pair?: number[];
  /** The groups or categories that the scenario names. Priors go with them, so they keep their places. */
  stated: string[];
}

export interface Imported extends Omit<Description, "result" | "problem"> {
  problem?: Omit<NonNullable<Description["problem"]>, "message">;
  groups?: string[];
  pair?: number[];
  /** How many observations were left out. */
  missing?: number;
  /** What the data makes of the scenario, and the same in a sentence. */
  changes?: RawScenario;
  summary?: Text;
  /** Completes "the proportion of", for data that are outcomes. */
  label?: Text;
}

/** The first request brings the source. Each takes the place of the one before. */
export type ReaderRequest = (ImportRequest & { ticket: number; source?: DataSource }) | "stop";

export type ReaderReply = { ticket: number; done: number; imported?: Imported };
