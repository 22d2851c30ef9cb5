import { m, type Text } from "../../../messages/text.ts";
import type { Translator } from "../../../messages/translator.ts";
import { conceal } from "../../model/homework/conceal.ts";
import { type Problem, Unreadable } from "../../model/input/problem.ts";
import type { Report } from "../../model/report/report.ts";
import { afterTyping, type Borrowed } from "../../model/scenario/example.ts";
import { nameNames, namesCurve, observedNames, priorNames } from "../../model/scenario/groups.ts";
import { hiddenIn } from "../../model/scenario/hidden.ts";
import { isLocked } from "../../model/scenario/locked.ts";
import { defaultText, type Name, names, type RawScenario, type Scenario } from "../../model/scenario/schema.ts";
import { translator, translators } from "../widgets/language.ts";
import { inFieldWords } from "./problems.ts";

/** Some fields for some names. It is left out when an author has locked all of them. */
export interface Control {
  names: readonly Name[];
  render(form: Form): unknown;
}

/** What the form is part of. */
export interface FormHost {
  readonly rawScenario: RawScenario;
  readonly scenario: Scenario;
  borrowed: Borrowed;
  /** Whether the reader came to this scenario from another view. */
  readonly isCarried: boolean;
  readonly report: Report | undefined;
  /** Whether `report` is the finished report of the scenario as it is now. */
  readonly isCurrent: boolean;
  readonly problems: Problem[];
  change(changes: RawScenario): void;
  requestUpdate(): void;
}

/** What a reader has typed in a field, for as long as it differs from the field's own way of writing the value. */
interface Draft {
  text: string;
  /** The value that the field stood for. The draft ends when something else changes it. */
  basis?: string;
  message?: Text;
  /** The values that this run of typing has replaced, and which of them were borrowed. */
  undo?: { rawScenario: RawScenario; borrowed: Borrowed };
}

/** What controls read and change. It holds half-typed text, so that nothing typed is lost or rewritten. */
export class Form {
  /** The fields under “More settings” are drawn only once they are wanted. */
  isMoreDrawn = false;
  /** The dialog that is open, and what to call once it has closed. */
  dialog: { id: string; forget(): void } | undefined;
  readonly host: FormHost;
  /** What a reader guessed while results were hidden, by row or figure. */
  readonly guesses = new Map<string, string>();
  /** What controls know beyond the scenario, such as the value that a menu has switched off. */
  readonly notes = new Map<string, string>();
  readonly #drafts = new Map<string, Draft>();
  readonly #present = new Set<string>();
  readonly #kept = new Map<unknown, unknown>();
  #shown: { whole?: Report; hidden?: string; report?: Report } = {};

  constructor(host: FormHost) {
    this.host = host;
  }

  /** With the default in place of any name that cannot be read. */
  get scenario(): Scenario {
    return this.host.scenario;
  }

  /** The last good report, which may be of an earlier scenario or another view, less any hidden results. */
  get report(): Report | undefined {
    const { report, scenario } = this.host;
    const hidden = hiddenIn(scenario);
    if (report !== this.#shown.whole || hidden !== this.#shown.hidden) {
      this.#shown = { whole: report, hidden, report: report && hidden ? conceal(report, translator, hidden) : report };
    }
    return this.#shown.report;
  }

  /** Puts text into words with the scenario's symbol for the proportion. */
  get translator(): Translator {
    return translators[this.scenario.symbol];
  }

  showDialog(id: string): void {
    const dialog = {
      id,
      forget: () => {
        // A dialog says that it has closed only a moment later, when another may be open.
        if (this.dialog === dialog) this.dialog = undefined;
        this.host.requestUpdate();
      },
    };
    this.dialog = dialog;
    this.host.requestUpdate();
  }

  /** This lab's one instance of a class, such as its importer, which outlasts any scenario. */
  keep<T>(Kind: new (form: Form) => T): T {
    if (!this.#kept.has(Kind)) this.#kept.set(Kind, new Kind(this));
    return this.#kept.get(Kind) as T;
  }

  /** A name as it was written, readable or not. */
  text(name: Name): string {
    return this.host.rawScenario[name] || defaultText(name);
  }

  /** Undefined clears a name. */
  set(changes: Partial<Record<Name, string | number | undefined>>): void {
    const open = Object.entries(changes).filter(([name]) => !this.isLocked(name as Name));
    for (const [index, name] of nameNames.entries()) {
      const isReshaped = open.some(([changed]) => changed === priorNames[index]) && !(name in changes);
      if (isReshaped && namesCurve(this.text(name))) open.push([name, ""]);
    }
    this.host.change(Object.fromEntries(open.map(([name, value]) => [name, String(value ?? "")])));
  }

  isLocked(name: Name): boolean {
    return isLocked(this.scenario, name);
  }

  problem(among: readonly Name[]): Text | undefined {
    const problem = this.host.problems.find(({ name }) => among.includes(name as Name));
    return problem && inFieldWords(problem);
  }

  /** What the field `id` shows when it stands for `value`. */
  shown(id: string, value: string): Pick<Draft, "text" | "message"> {
    this.#present.add(id);
    const draft = this.#drafts.get(id);
    if (draft) draft.basis ??= value;
    if (draft?.basis === value) return draft;
    this.#drafts.delete(id);
    return { text: value };
  }

  /** Whether the reader is still typing in a field. */
  isTyping(id: string): boolean {
    return this.#drafts.has(id);
  }

  /** A field that is being corrected must stay in sight, even as its value becomes good. */
  isCorrecting(names: readonly Name[]): boolean {
    return !!this.problem(names) || names.some((name) => this.isTyping(name));
  }

  /** `read` changes the scenario, or throws Unreadable. */
  type(id: string, label: Text, text: string, read: (text: string) => void): void {
    const { rawScenario: before, borrowed } = this.host;
    const isChanged = (name: Name) => (before[name] ?? "") !== (this.host.rawScenario[name] ?? "");
    const draft: Draft = { text, undo: this.#drafts.get(id)?.undo };
    this.#drafts.set(id, draft);
    try {
      read(text);
      if (observedNames.some(isChanged)) this.set(afterTyping(before, borrowed));
      const replaced = Object.fromEntries(names.filter(isChanged).map((name) => [name, before[name] ?? ""]));
      draft.undo = { borrowed, ...draft.undo, rawScenario: { ...replaced, ...draft.undo?.rawScenario } };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      // The start of bad text, such as the 5 of "5o", is no value that the reader meant.
      this.host.change(draft.undo?.rawScenario ?? {});
      this.host.borrowed = draft.undo?.borrowed ?? borrowed;
      draft.message = text.trim() === "" ? m("form.empty", { label }) : error.about(label, text);
    }
    this.host.requestUpdate();
  }

  leave(id: string): void {
    const draft = this.#drafts.get(id);
    if (draft?.message) draft.undo = undefined;
    else this.#drafts.delete(id);
    this.host.requestUpdate();
  }

  /** Call once the fields are drawn. Forgets the drafts of fields that are gone, and gives the others' messages. */
  settle(): Text[] {
    for (const id of this.#drafts.keys()) if (!this.#present.has(id)) this.#drafts.delete(id);
    this.#present.clear();
    return [...this.#drafts.values()].flatMap(({ message }) => message ?? []);
  }

  clear(): void {
    this.#drafts.clear();
    this.guesses.clear();
    this.dialog = undefined;
    this.notes.clear();
  }
}
