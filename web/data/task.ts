// What a view makes of the data. It runs in the reader's worker.
import { narrowed } from "../../reader/errors.ts";
import type { Categories, DataOptions, Description, Outcomes } from "../../reader/index.ts";
import type { Reader } from "../../reader/reading.ts";
import { described, type Work } from "../../reader/results.ts";
import { keyOf } from "../../reader/words.ts";
import { formatPlain } from "../report/format.ts";
import { counted, sayData } from "../report/words.ts";
import { writeBatches } from "../scenario/batches.ts";
import type { Spelling } from "../scenario/schema.ts";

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

export interface Imported extends Omit<Description, "result"> {
  groups?: string[];
  pair?: number[];
  /** How many observations were left out. */
  missing?: number;
  /** What the data makes of the scenario, and the same in a sentence. */
  changes?: Spelling;
  summary?: string;
}

/** Nobody steps through more observations than this, and their order would go with every change of the scenario. */
const mostOrdered = 100_000;

export const importData = (reader: Reader, request: ImportRequest): Work<Imported> =>
  ({ sample: asSample, groups: asGroups, categories: asCategories })[request.purpose](reader, request);

const outcomesOf = (reader: Reader, options: DataOptions) =>
  described<Outcomes>((description) => reader.outcomes(options, description));

const brief = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text).replace(/\s+/g, " ");
const sayMissing = (missing: number) => (missing > 0 ? ` Left out as missing: ${formatPlain(missing)}.` : "");

/** Where each stated name stands among those found, if all of them do. */
function placesOf(stated: string[], found: string[]): number[] | undefined {
  const places = stated.map((name) => found.findIndex((other) => keyOf(other) === keyOf(name)));
  return places.includes(-1) || new Set(places).size < places.length ? undefined : places;
}

/** Completes "the proportion of". */
function labelOf({ column, header, values = [] }: Imported): string {
  const successes = brief(values.flatMap(({ label, role }) => (role === "success" ? label : [])).join(" or "));
  if (!column || !successes || /^success(es)?$/i.test(successes)) return "";
  return header ? `cases where “${brief(column)}” is ${successes}` : `outcomes that are ${successes}`;
}

function* asSample(reader: Reader, { options }: ImportRequest): Work<Imported> {
  const { result, ...reading } = yield* outcomesOf(reader, options);
  if (!result) return reading;
  const { successes, trials, missing } = result;
  const { order } = trials <= mostOrdered ? yield* reader.outcomes({ ...options, order: true }) : result;
  return {
    ...reading,
    missing,
    changes: { data: writeBatches([result]), order: order?.join("") ?? "", label: labelOf(reading) },
    summary: `${counted(successes, "success", "successes")} in ${counted(trials, "trial")}.${sayMissing(missing)}`,
  };
}

/** The reading in which the one column that can name the groups does so. Several such columns are a question. */
function* groupedReading(reader: Reader, options: DataOptions): Work<Description<Outcomes>> {
  const ungrouped = yield* outcomesOf(reader, options);
  const { groupColumns, countColumns = [], grid, result, problem } = ungrouped;
  if (options.group || result?.groups || !groupColumns || problem?.field === "header") return ungrouped;
  const free = groupColumns.filter((name) => grid?.roles[grid.names.indexOf(name)] === "none");
  const readings: Description<Outcomes>[] = [];
  for (const group of free) readings.push(yield* outcomesOf(reader, { ...options, group }));
  const likely = narrowed(
    readings,
    (one) => !!one.result,
    ({ group = "" }) => !countColumns.includes(group),
  );
  if (likely[0] && likely.length === 1) return likely[0];
  if (problem) return ungrouped;
  const choices = likely.flatMap(({ group }) => group ?? []);
  const message = "To compare groups, one column must name each row’s group, or two must hold outcomes side by side.";
  return {
    ...ungrouped,
    result: undefined,
    problem: { code: choices[0] ? "ambiguous" : "invalid", field: "group", message, choices },
  };
}

function* asGroups(reader: Reader, { options, pair: chosen, stated }: ImportRequest): Work<Imported> {
  const { result, ...reading } = yield* groupedReading(reader, options);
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
    missing: result.missing,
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

function* asCategories(reader: Reader, { options, stated }: ImportRequest): Work<Imported> {
  const { result, ...reading } = yield* described<Categories>((description) => reader.categories(options, description));
  if (!result) return reading;
  const { categories, counts, missing } = result;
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
