import * as v from "valibot";
import { intervalKinds } from "../../wasm/api/quantity.ts";
import { contrastScales, scales } from "../../wasm/api/subject.ts";
import { findPreset } from "../presets/index.ts";
import { viewNames } from "../views/catalogue.ts";
import { readBatches } from "./batches.ts";
import { oversize, sayOversize } from "./link-limit.ts";
import { readCount, readDecimal, readList } from "./numbers.ts";
import { readPrior } from "./prior.ts";
import { type Problem, Unreadable } from "./problem.ts";

/** Text read by a function that throws Unreadable. */
const readBy = <T>(read: (text: string) => T) =>
  v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return read(dataset.value);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        addIssue({ message: error.message });
        return NEVER;
      }
    }),
  );
const oneOf = <const T extends readonly string[]>(choices: T) =>
  v.picklist(choices, `is not one of ${choices.join(", ")}`);
const wholeFrom = (least: number, most: number) => {
  const message = `is not a whole number from ${least} to ${most}`;
  return v.pipe(count, v.integer(message), v.minValue(least, message), v.maxValue(most, message));
};
const upTo = <T>(most: number, read: (text: string) => T[]) =>
  v.pipe(readBy(read), v.maxLength(most, `has more than ${most} items`));

const decimal = readBy(readDecimal);
const count = readBy(readCount);
const decimals = upTo(20, readList);
const counts = upTo(20, (text) => readList(text, readCount));
const prior = readBy(readPrior);
const batches = readBy(readBatches);
const label = v.pipe(v.string(), v.maxLength(200, "is longer than 200 characters"));
const readWords = (text: string) => text.split(/[\s,]+/).filter(Boolean);
const words = readBy(readWords);
const address = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/i, "is not an http or https address"));
const preset = v.pipe(
  v.string(),
  v.check((id): boolean => !!findPreset(id), "is not a preset. Write one like dining, figure-7-11 or exercise-17c"),
);

function readLock(text: string): string[] {
  const listed = readWords(text.replace(/^\s*all(\s+except\b|\s*$)/, ""));
  const stray = listed.find((word) => !isName(word));
  if (!stray) return readWords(text);
  throw new Unreadable(
    `has “${stray.slice(0, 20)}”, which is not a scenario’s name. Write one like “prior data”, “all” or “all except draws”`,
  );
}

/** Every name of a scenario. Whether a number is within limits is the core's to say. */
const entries = {
  view: v.optional(oneOf(viewNames), "simulate"),
  preset: v.optional(preset),

  prior: v.optional(prior, "uniform"),
  prior2: v.optional(prior),
  prior3: v.optional(prior),
  prior4: v.optional(prior),
  prior5: v.optional(prior),
  prior6: v.optional(prior),
  name: v.optional(label),
  name2: v.optional(label),
  name3: v.optional(label),
  name4: v.optional(label),
  name5: v.optional(label),
  name6: v.optional(label),
  data: v.optional(batches, "0/0"),
  data2: v.optional(batches, "0/0"),
  order: v.optional(v.pipe(v.string(), v.regex(/^[01]+$/, "is not a run of 0s and 1s"))),
  label: v.optional(label),

  above: v.optional(decimal),
  "at-least": v.optional(decimal),
  below: v.optional(decimal),
  "at-most": v.optional(decimal),
  level: v.optional(decimal, "0.9"),
  interval: v.optional(oneOf(intervalKinds), "equal-tailed"),
  scale: v.optional(oneOf(scales), "p"),
  at: v.optional(decimals),
  quantile: v.optional(decimals),

  future: v.optional(count, "20"),
  from: v.optional(oneOf(["posterior", "prior"]), "posterior"),
  "future-at-least": v.optional(count),
  "future-at-most": v.optional(count),

  // table, update and models
  likelihood: v.optional(oneOf(["probability", "relative"]), "probability"),
  cases: v.optional(count),
  "group-by": v.optional(oneOf(["stage", "prior"]), "stage"),
  // One weight alone means nothing, so "0,1" is two of them.
  weights: v.optional(upTo(20, (text) => readList(text.replace(/^0,(?=\d+$)/, "0 ")))),
  step: v.optional(wholeFrom(0, 1e9)),

  // groups and categories
  contrast: v.optional(oneOf(contrastScales), "difference"),
  within: v.optional(decimal, "0.05"),
  alpha: v.optional(decimals),
  counts: v.optional(counts),
  categories: v.optional(upTo(20, (text) => text.split(",").map((name) => name.trim()))),
  pair: v.optional(v.pipe(counts, v.length(2, "is not the numbers of two categories")), "1,2"),
  shares: v.optional(decimals),

  // accuracy
  sizes: v.optional(counts, "10,500,1000,10000"),
  of: v.optional(oneOf(["posterior", "predictive"]), "posterior"),
  quantity: v.optional(oneOf(["probability", "mean", "sd", "median", "lower", "upper", "width"])),
  margin: v.optional(decimal, "0.01"),

  // the classroom
  lecture: v.optional(oneOf(["on", "off"])),
  hide: v.optional(oneOf(["posterior", "exact", "nothing"])),
  ask: v.optional(words),
  student: v.optional(wholeFrom(1, 1e9)),

  draws: v.optional(count, "1000"),
  seed: v.optional(count, "1"),

  digits: v.optional(wholeFrom(2, 10), "4"),
  show: v.optional(words),
  lock: v.optional(readBy(readLock)),
  theme: v.optional(oneOf(["auto", "light", "dark"]), "auto"),
  home: v.optional(address),
};

const schema = v.object(entries);

export type Scenario = v.InferOutput<typeof schema>;
export type Name = keyof typeof entries;
export const names = Object.keys(entries) as Name[];
export const isName = (name: string): name is Name => Object.hasOwn(entries, name);

/** A scenario as text, as in a link, in attributes or in a preset. Empty text stands for the default. */
export type Spelling = Partial<Record<Name, string>>;

export const defaultText = (name: Name): string => (entries[name].default as string | undefined) ?? "";

/** A name that cannot be read gets its default and a problem, so that the other controls still work. */
export function readScenario(spelling: Spelling): { scenario: Scenario; problems: Problem[] } {
  const given = Object.fromEntries(Object.entries(spelling).filter(([, text]) => text.trim() !== ""));
  const problems: Problem[] = Object.keys(given)
    .filter((name) => !isName(name))
    .map((name) => ({
      name,
      message:
        name === oversize
          ? sayOversize(Number(given[name]))
          : new Unreadable("is not a name that a scenario has").about("Scenario", name),
    }));
  const result = v.safeParse(schema, given, { abortPipeEarly: true });
  if (result.success) return { scenario: result.output, problems };
  for (const issue of result.issues) {
    const name = String(issue.path?.[0].key);
    problems.push({ name, message: new Unreadable(issue.message).about(name, given[name] ?? "") });
    delete given[name];
  }
  return { scenario: v.parse(schema, given), problems };
}
