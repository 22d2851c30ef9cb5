import type { DataOptions } from "../../wasm/api/data/index.ts";
import { mostBytes } from "../../wasm/api/data/refusals.ts";
import type { Role } from "../../wasm/api/data/roles.ts";
import type { Form } from "../controls/form.ts";
import { ask } from "../engine/client.ts";

import type { ScenarioError } from "../scenario/problem.ts";
import type { Name } from "../scenario/schema.ts";
import { filledBy, withoutLeftovers } from "./leftovers.ts";
import type { Imported, Purpose } from "./task.ts";

const typingMilliseconds = 300;
const importers = new WeakMap<Form, Importer>();
let lastId = 0;

export function importerOf(form: Form): Importer {
  const importer = importers.get(form) ?? new Importer(form);
  importers.set(form, importer);
  return importer;
}

/** One lab's own data: its source, the reader's answers about it, and what the engine made of them. */
export class Importer {
  isOpen = false;
  isReading = false;
  /** What stands in the box for pasting. A file takes precedence until that text next changes. */
  text = "";
  file: File | undefined;
  imported: Imported | undefined;

  readonly #form: Form;
  #purpose: Purpose = "sample";
  #options: DataOptions = {};
  #pair: number[] | undefined;
  #id = 0;
  #newest = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #ownLabel = "";

  constructor(form: Form) {
    this.#form = form;
  }

  get purpose(): Purpose {
    return this.#purpose;
  }

  /** Another view reads the same source its own way. It fills an empty view at once, and any other only if asked. */
  set purpose(purpose: Purpose) {
    if (purpose === this.#purpose) return;
    this.#purpose = purpose;
    this.imported = undefined;
    const { spelling } = this.#form.host;
    this.#read(!spelling.preset && !spelling[filledBy[purpose][0]]);
  }

  /** False once the scenario has moved on, as when a count is edited. */
  get isInUse(): boolean {
    const { label: _, ...counts } = this.imported?.changes ?? {};
    const { spelling } = this.#form.host;
    return Object.entries(counts).every(
      ([name, text]) => this.#form.isLocked(name as Name) || text === (spelling[name as Name] ?? ""),
    );
  }

  open(file: File): void {
    [this.file, this.imported, this.isOpen, this.#id] = [file, undefined, true, ++lastId];
    this.#restart({});
  }

  type(text: string): void {
    if (this.file) this.#options = {};
    [this.text, this.file, this.#id] = [text, undefined, ++lastId];
    this.#newest++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(true), typingMilliseconds);
  }

  /** Answers that depended on the changed one are dropped. */
  choose(change: DataOptions): void {
    const { success, missing, group, ...layout } = this.#options;
    if ("sheet" in change) this.#restart(change);
    else if ("header" in change) this.#restart({ sheet: layout.sheet, ...change });
    else if ("column" in change)
      this.#restart({ ...layout, group: group === change.column ? undefined : group, count: undefined, ...change });
    else
      this.#restart({
        ...this.#options,
        ...(change.group && change.group === layout.column && { column: undefined }),
        ...change,
      });
  }

  compare(side: number, place: number): void {
    const { pair = [0, 1] } = this.imported ?? {};
    this.#pair = pair.includes(place) && pair[side] !== place ? pair.toReversed() : pair.with(side, place);
    this.#read(true);
  }

  /** Of two values, the other takes the opposite role. Leaving a value out settles nothing about the rest. */
  assign(place: number, role: Role): void {
    const values = (this.imported?.values ?? []).map((value, at) => (at === place ? { ...value, role } : value));
    const labels = (test: (role?: Role) => boolean) => values.flatMap((value) => (test(value.role) ? value.label : []));
    const missing = labels((other) => other === "missing");
    const kept = labels((other) => other !== "missing");
    let success = labels((other) => other === "success");
    const isChosen = (label: string) => label === values[place]?.label;
    if (kept.length === 2 && role !== "missing")
      success = kept.filter((label) => isChosen(label) === (role === "success"));
    const isUnsettled = this.#purpose === "categories" || (role === "missing" && !this.#options.success);
    this.#options = { ...this.#options, missing, ...(!isUnsettled && { success }) };
    this.#read(true);
  }

  apply(): void {
    const { changes = {} } = this.imported ?? {};
    this.#form.set(withoutLeftovers(changes, this.#form.host, this.#ownLabel));
    this.#ownLabel = changes.label ?? this.#ownLabel;
  }

  #restart(options: DataOptions, applies = true): void {
    [this.#options, this.#pair] = [options, undefined];
    this.#read(applies);
  }

  async #read(applies: boolean): Promise<void> {
    clearTimeout(this.#timer);
    const turn = ++this.#newest;
    this.isReading = this.file !== undefined || this.text.trim() !== "";
    this.#form.host.requestUpdate();
    const source = this.file ? await bytesOf(this.file) : this.text;
    if (turn !== this.#newest) return;
    const { name = "", name2 = "", categories = [] } = this.#form.scenario;
    const stated = this.#purpose === "groups" ? [name, name2] : categories;
    const request = { id: this.#id, source, purpose: this.#purpose, options: this.#options, pair: this.#pair, stated };
    const imported = this.isReading ? await ask("importData", request).catch(refusal) : undefined;
    if (turn !== this.#newest) return;
    // Edited text may no longer have the column or the value that an answer named.
    const { code, field = "" } = imported?.problem ?? {};
    if (code === "invalid" && this.#options[field as keyof DataOptions] !== undefined)
      return this.#restart({}, applies);
    [this.imported, this.isReading] = [imported, false];
    if (applies && imported?.changes) this.apply();
    this.#form.host.requestUpdate();
  }
}

/** WebKit cannot read a file in a worker of a page on disk. One too large or unreadable goes as it is, to be refused. */
const bytesOf = (file: File) => (file.size > mostBytes ? file : file.arrayBuffer().catch(() => file));

const refusal = ({ problem: { message } }: ScenarioError): Imported => ({
  problem: { code: "invalid", field: "data", message },
});
