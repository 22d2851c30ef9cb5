import { clipped } from "../../../messages/text.ts";
import type { DataOptions } from "../../../reader/index.ts";
import type { ValueRole } from "../../../reader/tally.ts";
import type { ScenarioError } from "../../model/input/problem.ts";
import type { Imported, ImportRequest, Purpose } from "../../model/protocol/import.ts";
import type { Name } from "../../model/scenario/schema.ts";
import type { Form } from "../controls/form.ts";
import { ask } from "../threads/engine.ts";
import { say } from "../widgets/language.ts";
import { filledBy, withoutLeftovers } from "./leftovers.ts";
import { type ColumnRole, withRole } from "./roles.ts";
import { Source } from "./source.ts";

const typingMilliseconds = 300;
const maxLabel = 160;

/** One lab's own data: its source, the reader's choices about it, and what was made of them. */
export class Importer {
  /** What stands in the box for pasting. A file takes precedence until that text next changes. */
  text = "";
  file: File | undefined;
  imported: Imported | undefined;
  /** Present while the data is being read: how far that has come, from 0 to 1. */
  progress: number | undefined;

  readonly #form: Form;
  #purpose: Purpose = "sample";
  /** The options after each choice, the latest last. */
  #choices: DataOptions[] = [];
  /** Those about categories while outcomes are being read, and the other way round. */
  #otherChoices: DataOptions[] = [];
  #pair: number[] | undefined;
  #source?: Source;
  #request?: ImportRequest;
  #timer?: ReturnType<typeof setTimeout>;
  #wasUsed = false;

  constructor(form: Form) {
    this.#form = form;
  }

  get options(): DataOptions {
    return this.#choices.at(-1) ?? {};
  }

  get canUndo(): boolean {
    return this.#choices.length > 0;
  }

  get purpose(): Purpose {
    return this.#purpose;
  }

  /** Another view reads the same source its own way. Data that was used fills one that has none of the reader's. */
  set purpose(purpose: Purpose) {
    if (purpose === this.#purpose) return;
    const { group, ...ungrouped } = this.options;
    if ([purpose, this.#purpose].includes("categories"))
      [this.#choices, this.#otherChoices] = [this.#otherChoices, this.#choices];
    if (group && purpose === "sample") this.#choices.push(ungrouped);
    [this.#purpose, this.imported] = [purpose, undefined];
    const { rawScenario, borrowed, isCarried } = this.#form.host;
    const [name] = filledBy[purpose];
    this.#read(this.#wasUsed && isCarried && (!rawScenario[name] || !!borrowed[name]));
  }

  /** False once the scenario has moved on, as when a count is edited. */
  get isInUse(): boolean {
    const { changes } = this.imported ?? {};
    const { rawScenario } = this.#form.host;
    return !!changes && filledBy[this.#purpose].every((name: Name) => changes[name] === rawScenario[name]);
  }

  open(file: File): void {
    [this.file, this.#choices, this.#otherChoices] = [file, [], []];
    this.#replace(file);
    this.#read();
  }

  type(text: string): void {
    // Rows may be added or mended, but another first line is other data.
    if (this.file || text.split("\n", 1)[0] !== this.text.split("\n", 1)[0])
      [this.#choices, this.#otherChoices] = [[], []];
    [this.text, this.file] = [text, undefined];
    this.#replace(text.trim() && text);
    this.#timer = setTimeout(() => this.#read(), typingMilliseconds);
  }

  cancel(): void {
    [this.file, this.#choices] = [undefined, []];
    this.#replace();
  }

  /** Choices that depended on the changed one are dropped. */
  choose(change: DataOptions): void {
    const kept =
      "sheet" in change
        ? {}
        : "header" in change && !this.imported?.problem?.choices
          ? { sheet: this.options.sheet }
          : this.options;
    this.#take({ ...kept, ...change });
  }

  cast(place: number, role: ColumnRole): void {
    this.#take(withRole(this.options, this.imported?.grid, this.#purpose, place, role));
  }

  undo(): void {
    this.#choices.pop();
    this.#read();
  }

  compare(side: number, place: number): void {
    const { pair = [0, 1] } = this.imported ?? {};
    this.#read(false, pair.includes(place) && pair[side] !== place ? pair.toReversed() : pair.with(side, place));
  }

  /** Of two values, the other takes the opposite role. Leaving a value out settles nothing about the rest. */
  assign(place: number, role: ValueRole): void {
    const values = (this.imported?.values ?? []).map((value, at) => (at === place ? { ...value, role } : value));
    const labels = (test: (role?: ValueRole) => boolean) =>
      values.flatMap((value) => (test(value.role) ? value.label : []));
    const missing = labels((other) => other === "missing");
    const kept = labels((other) => other !== "missing");
    let success = labels((other) => other === "success");
    const isChosen = (label: string) => label === values[place]?.label;
    if (kept.length === 2 && role !== "missing")
      success = kept.filter((label) => isChosen(label) === (role === "success"));
    const isUnsettled = this.#purpose === "categories" || (role === "missing" && !this.options.success);
    this.#take({ ...this.options, missing, ...(!isUnsettled && { success }) }, this.#pair);
  }

  apply(): void {
    const { host } = this.#form;
    const { label } = this.imported ?? {};
    const changes = withoutLeftovers(
      { ...this.imported?.changes, ...(label !== undefined && { label: clipped(say(label), maxLabel) }) },
      host,
    );
    this.#form.set(changes);
    // These words describe this data, and go when other data comes.
    if (changes.label) host.borrowed = { ...host.borrowed, label: changes.label };
    this.#wasUsed = true;
  }

  #take(options: DataOptions, pair?: number[]): void {
    this.#choices.push(options);
    this.#read(false, pair);
  }

  #replace(content?: File | string): void {
    clearTimeout(this.#timer);
    this.#source?.close();
    [this.#source, this.#wasUsed, this.progress] = [
      content ? new Source(content) : undefined,
      false,
      content ? 0 : undefined,
    ];
    if (typeof content !== "string" || !content) this.imported = undefined;
    this.#form.host.requestUpdate();
  }

  #read(applies = false, pair?: number[]): void {
    const { name = "", name2 = "", categories = [] } = this.#form.scenario;
    const stated = this.#purpose === "groups" ? [name, name2] : categories;
    const [source, request] = [this.#source, { purpose: this.#purpose, options: this.options, pair, stated }];
    [this.#pair, this.#request, this.progress] = [pair, request, source && 0];
    this.#form.host.requestUpdate();
    source?.read(request, async (done, outcome) => {
      const imported = outcome && (await withinLimits(outcome));
      if (source !== this.#source || request !== this.#request) return;
      // Edited text may no longer have the column or the value that a choice named.
      if (imported?.problem?.code === "invalid" && imported.problem.field in this.options && !this.file) {
        this.#choices = [];
        return this.#read();
      }
      [this.imported, this.progress] = imported ? [imported, undefined] : [this.imported, done];
      if (applies && imported?.changes) this.apply();
      this.#form.host.requestUpdate();
    });
  }
}

/** How many categories there may be is the core's to say. */
async function withinLimits({ changes, summary, ...reading }: Imported): Promise<Imported> {
  try {
    if (changes?.counts) await ask("checkCategories", changes.counts.split(",").length);
    return { ...reading, changes, summary };
  } catch (error) {
    return { ...reading, problem: { code: "limit", field: "data", text: (error as ScenarioError).problem.message } };
  }
}
