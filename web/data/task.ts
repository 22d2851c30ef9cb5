// Runs in the engine, so that a long file never holds up the page.
import { type DataOptions, type Description, type OpenData, openData } from "../../wasm/api/data/index.ts";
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
  source: string | Blob;
  purpose: Purpose;
  options: DataOptions;
  /** The positions of the two groups to compare. */
  pair: number[];
}

export interface Imported extends Omit<Description<unknown>, "result"> {
  groups?: string[];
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
  return request.purpose === "sample" ? asSample(data, options) : asCategories(lab, data, options);
}

const brief = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text).replace(/\s+/g, " ");
const sayMissing = (missing: number) => (missing > 0 ? ` ${formatPlain(missing)} left out as missing.` : "");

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

function asGroups(data: OpenData, { options, pair }: ImportRequest): Imported {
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
  const [first, second] = pair.map((place) => result.groups?.[place]);
  if (!first || !second) {
    return { ...reading, problem: { code: "invalid", field: "data", message: "There are not two groups to compare." } };
  }
  const [name, name2] = [brief(first.name), brief(second.name)];
  const others = groups.length > 2 ? ` ${counted(groups.length - 2, "other group")} not used.` : "";
  return {
    ...reading,
    groups,
    changes: {
      data: writeBatches([first]),
      data2: writeBatches([second]),
      name,
      name2,
      order: "",
      label: labelOf(reading),
    },
    summary: `${name}: ${sayData(first)}. ${name2}: ${sayData(second)}.${others}${sayMissing(result.missing)}`,
  };
}

function asCategories(lab: Lab, data: OpenData, options: DataOptions): Imported {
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
  const total = counts.reduce((sum, count) => sum + count);
  return {
    ...reading,
    changes: { counts: counts.join(", "), categories: names.join(",") },
    summary: `${counted(total, "observation")} in ${counts.length} categories.${sayMissing(missing)}`,
  };
}
