// What a view makes of the data. It runs in the reader's worker.

import { clipped, m, oneOf, sentences, type Text } from "../../../messages/text.ts";
import { narrowed } from "../../../reader/errors.ts";
import type { Categories, DataOptions, Description, Outcomes } from "../../../reader/index.ts";
import type { Reader } from "../../../reader/reading.ts";
import { described, type Work } from "../../../reader/results.ts";
import { keyOf } from "../../../reader/words.ts";
import { writeBatches } from "../../model/input/batches.ts";
import { maxOrdered } from "../../model/input/observations.ts";
import type { Imported, ImportRequest } from "../../model/protocol/import.ts";
import { sayBatch, sayData } from "../../model/report/words.ts";

export const importData = (reader: Reader, request: ImportRequest): Work<Imported> =>
  ({ sample: asSample, groups: asGroups, categories: asCategories })[request.purpose](reader, request);

const outcomesOf = (reader: Reader, options: DataOptions) =>
  described<Outcomes>((description) => reader.outcomes(options, description));

const brief = (text: string) => clipped(text).replace(/\s+/g, " ");
const sayMissing = (missing: number) => missing > 0 && m("import.missing", { missing });

/** Where each stated name stands among those found, if all of them do. */
function placesOf(stated: string[], found: string[]): number[] | undefined {
  const places = stated.map((name) => found.findIndex((other) => keyOf(other) === keyOf(name)));
  return places.includes(-1) || new Set(places).size < places.length ? undefined : places;
}

/** Completes "the proportion of". */
function labelOf({ column, header, values = [] }: Imported): Text {
  const successes = values.flatMap(({ label, role }) => (role === "success" ? label : []));
  if (!column || successes.length === 0 || /^success(es)?$/i.test(successes.join())) return "";
  const named = oneOf(successes.map(brief));
  return header ? m("import.cases", { column: brief(column), named }) : m("import.outcomes", { named });
}

function* asSample(reader: Reader, { options }: ImportRequest): Work<Imported> {
  const { result, ...reading } = yield* outcomesOf(reader, options);
  if (!result) return reading;
  const { successes, trials, missing } = result;
  const { order } = trials <= maxOrdered ? yield* reader.outcomes({ ...options, order: true }) : result;
  return {
    ...reading,
    missing,
    changes: { data: writeBatches([result]), order: order?.join("") ?? "" },
    label: labelOf(reading),
    summary: sentences(m("import.sample", { batch: sayBatch({ successes, trials }) }), sayMissing(missing)),
  };
}

/** The reading in which the one column that can name the groups does so. Several such columns are a question. */
function* groupedReading(reader: Reader, options: DataOptions): Work<Imported & { result?: Outcomes }> {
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
  const text = m("import.noGroups");
  return {
    ...ungrouped,
    result: undefined,
    problem: { code: choices[0] ? "ambiguous" : "invalid", field: "group", text, choices },
  };
}

function* asGroups(reader: Reader, { options, pair: chosen, stated }: ImportRequest): Work<Imported> {
  const { result, ...reading } = yield* groupedReading(reader, options);
  if (!result?.groups) return reading;
  const groups = result.groups.map(({ name }) => name);
  const pair = chosen ?? placesOf(stated, groups) ?? [0, 1];
  const [first, second] = pair.map((place) => result.groups?.[place]);
  if (!first || !second) {
    return { ...reading, problem: { code: "invalid", field: "data", text: m("import.noPair") } };
  }
  const [name, name2] = [brief(first.name), brief(second.name)];
  const others = groups.length > 2 ? m("import.others", { count: groups.length - 2 }) : "";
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
    },
    label: labelOf(reading),
    summary: sentences(
      m("import.groups", { first: sayData(first), name, second: sayData(second), name2 }),
      others,
      sayMissing(result.missing),
    ),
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
    summary: sentences(m("import.categories", { total, count: counts.length }), sayMissing(missing)),
  };
}
