// Runs in the engine, so that a long file never holds up the page.
import { type DataOptions, type Description, type OpenData, openData } from "../../wasm/api/data/index.ts";
import { keyOf } from "../../wasm/api/data/words.ts";
import { LabError } from "../../wasm/api/errors.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import { formatPlain } from "../report/format.ts";
import { counted, sayData } from "../report/words.ts";
import { writeBatches } from "../scenario/batches.ts";
import type { Spelling } from "../scenario/schema.ts";

/** What a view wants from the data. */
export type Purpose = "sample" | "groups" | "categories";

export interface ImportRequest {
  /** The same for as long as the source is. */
  id: number;
  source: string | ArrayBuffer | Blob;
  purpose: Purpose;
  options: DataOptions;
  /** The positions of the two groups to compare, once the reader has chosen them. */
  pair?: number[];
  /** The groups or categories that the scenario names. Priors go with them, so they keep their places. */
  stated: string[];
}

export interface Imported extends Omit<Description<unknown>, "result"> {
  groups?: string[];
  pair?: number[];
  /** What the data makes of the scenario, and the same in a sentence. */
  changes?: Spelling;
  summary?: string;
}

const keepMilliseconds = 60_000;
let kept: { id: number; data: Promise<OpenData> } | undefined;
let release: ReturnType<typeof setTimeout> | undefined;

/** The last source stays parsed while its reader is likely to change an option. */
function opened({ id, source }: ImportRequest): Promise<OpenData> {
  if (kept?.id !== id) kept = { id, data: openData(source) };
  clearTimeout(release);
  release = setTimeout(() => {
    kept = undefined;
  }, keepMilliseconds);
  return kept.data;
}

export async function importData(lab: Lab, request: ImportRequest): Promise<Imported> {
  const data = await opened(request);
  if (request.purpose === "groups") return asGroups(data, request);
  const options = { ...request.options, group: undefined };
  return request.purpose === "sample" ? asSample(data, options) : asCategories(lab, data, options, request.stated);
}

const brief = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text).replace(/\s+/g, " ");
const sayMissing = (missing: number) => (missing > 0 ? ` Left out as missing: ${formatPlain(missing)}.` : "");

/** Where each stated name stands among those found, if all of them do. */
function placesOf(stated: string[], found: string[]): number[] | undefined {
  const places = stated.map((name) => found.findIndex((other) => keyOf(other) === keyOf(name)));
  return places.includes(-1) || new Set(places).size < places.length ? undefined : places;
}

/** Completes "the proportion of". */
function labelOf({ column = "", header, values = [] }: Imported): string {
  const successes = brief(values.flatMap(({ label, role }) => (role === "success" ? label : [])).join(" or "));
  if (!successes || /^success(es)?$/i.test(successes)) return "";
  return header && column !== "outcome"
    ? `cases where “${brief(column)}” is ${successes}`
    : `outcomes that are ${successes}`;
}

function asSample(data: OpenData, options: DataOptions): Imported {
  const { result, ...reading } = data.outcomes({ ...options, order: true });
  if (!result) return reading;
  const { successes, trials, missing, order } = result;
  return {
    ...reading,
    changes: { data: writeBatches([result]), order: order?.join("") ?? "", label: labelOf(reading) },
    summary: `${counted(successes, "success", "successes")} in ${counted(trials, "trial")}.${sayMissing(missing)}`,
  };
}

function asGroups(data: OpenData, { options, pair: chosen, stated }: ImportRequest): Imported {
  let description = data.outcomes(options);
  if (options.group === undefined) {
    const { groupColumns, column, count } = description;
    if (!groupColumns) return description;
    const choices = groupColumns.filter((name) => name !== column && name !== count);
    if (choices.length !== 1) {
      const message = "To compare groups, the data needs a column that names each row’s group.";
      const code = choices.length > 1 ? "ambiguous" : "invalid";
      return { ...description, problem: { code, field: "group", message, choices } };
    }
    description = data.outcomes({ ...options, group: choices[0] });
  }
  const { result, ...reading } = description;
  if (!result?.groups) return reading;
  const groups = result.groups.map(({ name }) => name);
  const pair = chosen ?? placesOf(stated, groups) ?? [0, 1];
  const [first, second] = pair.map((place) => result.groups?.[place]);
  if (!first || !second) {
    return { ...reading, problem: { code: "invalid", field: "data", message: "There are not two groups to compare." } };
  }
  const [name, name2] = [brief(first.name), brief(second.name)];
  const others = groups.length > 2 ? ` Not compared: ${counted(groups.length - 2, "other group")}.` : "";
  return {
    ...reading,
    groups,
    pair,
    changes: {
      data: writeBatches([first]),
      data2: writeBatches([second]),
      name,
      name2,
      order: "",
      label: labelOf(reading),
    },
    summary: `${sayData(first)} in ${name}, and ${sayData(second)} in ${name2}.${others}${sayMissing(result.missing)}`,
  };
}

function asCategories(lab: Lab, data: OpenData, options: DataOptions, stated: string[]): Imported {
  const { result, ...reading } = data.categories(options);
  if (!result) return reading;
  const { categories, counts, missing } = result;
  try {
    lab.check("categories", "The number of categories", counts.length);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { ...reading, problem: { code: error.code, field: "data", message: error.message } };
  }
  // In a scenario, a comma parts one name from the next.
  const names = categories.map((name) => brief(name).replaceAll(",", ";"));
  const places = stated.length === names.length ? placesOf(stated, names) : undefined;
  const total = counts.reduce((sum, count) => sum + count);
  return {
    ...reading,
    changes: {
      counts: (places?.map((place) => counts[place]) ?? counts).join(", "),
      categories: (places ? stated : names).join(","),
    },
    summary: `${counted(total, "observation")} in ${counts.length} categories.${sayMissing(missing)}`,
  };
}
