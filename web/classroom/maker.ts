import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, group, textField } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { scroller } from "../display/scroller.ts";
import { ask } from "../engine/client.ts";
import { isPublished, publishedAt } from "../export/address.ts";
import { exportButtons } from "../export/buttons.ts";
import { writeCsv } from "../export/csv.ts";
import type { Span } from "../report/figure.ts";
import type { Report, Results } from "../report/report.ts";
import { counted } from "../report/words.ts";
import { readCount, readDecimal } from "../scenario/numbers.ts";
import { Unreadable } from "../scenario/problem.ts";
import { views } from "../views/index.ts";
import { type HomeworkSet, keyRows, linkRows } from "./key.ts";
import { keyTable, printKey } from "./key-table.ts";
import { offeredIn } from "./offers.ts";
import { simulatedMark } from "./question.ts";
import { readRoster } from "./roster.ts";
import { statementOf, usesData } from "./statement.ts";
import { dataKey, dataNames, type Shortfall } from "./students.ts";
import { wordingOf } from "./wording.ts";

// Only the standalone page makes homework, and it has one lab. So what is typed here outlasts the dialog and the view.
const typed = { Class: "30", "p from": "0.3", "p to": "0.7", "n from": "20", "n to": "50", Decimals: "3", Address: "" };
const picked = new Set<string>();
let canShare = false;
const sharingLabel = "Students may share data";
let made: { basis: string; set?: HomeworkSet; problem?: string; done?: number; job: AbortController } | undefined;

function read<T>(label: keyof typeof typed, reader: (text: string) => T): T {
  try {
    return reader(typed[label]);
  } catch (error) {
    throw error instanceof Unreadable ? new Error(error.about(label, typed[label])) : error;
  }
}

function rangeOf(name: "p" | "n", reader: (text: string) => number): Span {
  const [from, to] = [read(`${name} from`, reader), read(`${name} to`, reader)];
  if (from > to) throw new Error(`The range of ${name} runs backwards, from ${from} to ${to}.`);
  return [from, to];
}

/** The names that a view has fields for, of those that hold data. */
function variedIn({ scenario }: Report) {
  if (!usesData(scenario)) return [];
  const { controls, more = [] } = views[scenario.view];
  return dataNames.filter((name) => [...controls, ...more].some(({ names }) => names.includes(name)));
}

function sayShortfall({ served, item, isMissing }: Shortfall, report: Report): string {
  if (!item) {
    return `These ranges gave different data to only ${counted(served, "student")}. Widen the range of n or of p, or tick “${sharingLabel}”.`;
  }
  const question = `“${wordingOf(item, report).label}”`;
  return isMissing
    ? `${question} does not exist for most data in these ranges. Leave it out, or change the ranges.`
    : `For most data in these ranges, ${question} cannot tell a right answer from a wrong one. Leave it out, ask for its exact value, or use more draws.`;
}

function sayReady({ students }: HomeworkSet): string {
  const different = new Set(students.map(({ own }) => dataKey(own))).size;
  const ready = students.length === 1 ? "1 link is ready" : `${students.length} links are ready`;
  if (different === students.length) return `${ready}.`;
  return `${ready}, ${different === 1 ? "all with the same exact answers" : `which share ${different} different data sets`}.`;
}

async function make(form: Form, report: Report, items: string[], basis: string): Promise<void> {
  made?.job.abort();
  const attempt: typeof made = { basis, done: 0, job: new AbortController() };
  made = attempt;
  try {
    if (items.length === 0) throw new Error("Tick at least one question.");
    const names = read("Class", readRoster);
    const { spelling } = form.host;
    const address = read("Address", (text) => {
      const home = text.trim();
      if (home && !isPublished(home)) throw new Unreadable("is not an http or https address");
      return publishedAt(home ? { home } : spelling);
    });
    const digits = read("Decimals", (text) => {
      if (!/^\s*([2-9]|10)\s*$/.test(text)) throw new Unreadable("is not a whole number from 2 to 10");
      return Number(text);
    });
    const common = {
      ...spelling,
      ask: items.join(),
      digits: String(digits),
      preset: "",
      lecture: "",
      hide: "",
      show: "",
      lock: "",
      theme: "",
      step: "",
      order: "",
    };
    const scenario = { ...report.scenario, ask: items, step: undefined, order: undefined };
    const ranges = { p: rangeOf("p", readDecimal), n: rangeOf("n", readCount) };
    const onProgress = ({ done }: { done: number }) => {
      attempt.done = done;
      form.host.requestUpdate();
    };
    const request = { scenario, size: names.length, varied: variedIn(report), canShare, ...ranges };
    const students = await ask("homework", request, { signal: attempt.job.signal, onProgress });
    if (students && "served" in students) throw new Error(sayShortfall(students, report));
    const questions = items.map((item): HomeworkSet["questions"][0] => [item, wordingOf(item, report)]);
    const set = students && { common, address, digits, model: statementOf(report).model, questions, names, students };
    // A link that is too long is refused here rather than as the key is drawn.
    if (set) linkRows(set);
    attempt.set = set;
  } catch (error) {
    attempt.problem = (error as Error).message;
  }
  attempt.done = undefined;
  form.host.requestUpdate();
}

function choices(form: Form, { title, rows }: Results, offered?: Set<string>): TemplateResult {
  const box = (item: string, label: string, kind: string) => {
    const toggle = () => {
      if (!picked.delete(item)) picked.add(item);
      form.host.requestUpdate();
    };
    return html`<label><input type="checkbox" aria-label="${label}, ${kind}" .checked=${live(picked.has(item))} @change=${toggle} />${kind}</label>`;
  };
  return group(
    title,
    rows.map(
      ({ id, label }) =>
        html`<div class="choices"><span>${label}</span>${box(id, label, "exact")}${offered?.has(simulatedMark + id) ? box(simulatedMark + id, label, "simulated") : nothing}</div>`,
    ),
  );
}

/** The instructor's form: from the present scenario to a link for each student and a key. */
export function renderMaker(form: Form): unknown {
  const { report, problems, spelling } = form.host;
  if (!report || problems.length > 0) return html`<p class="problem">Mend the scenario first.</p>`;
  const offered = offeredIn(report, () => form.host.requestUpdate());
  // An earlier tick stands until it is known not to be offered.
  const items = report.rows
    .flatMap(({ id }) => (offered?.has(simulatedMark + id) === false ? id : [id, simulatedMark + id]))
    .filter((item) => picked.has(item));
  // A set is shown only while it is the one that the form describes.
  const basis = JSON.stringify([spelling, typed, items, canShare]);
  if (made?.basis !== basis) made?.job.abort();
  const { set, problem, done } = made?.basis === basis ? made : ({} as Partial<NonNullable<typeof made>>);
  const field = (label: keyof typeof typed, more = {}) => {
    const keep = (text: string) => {
      typed[label] = text;
    };
    return textField(form, {
      id: `homework-${label.replace(" ", "-")}`,
      label,
      value: typed[label],
      read: keep,
      ...more,
    });
  };
  const address = publishedAt(spelling);
  const toggleSharing = () => {
    canShare = !canShare;
    form.host.requestUpdate();
  };
  const sharing = html`<label class="tick"><input type="checkbox" .checked=${live(canShare)} @change=${toggleSharing} />${sharingLabel}</label>`;

  return html`<div class="control-grid">
      ${report.panels.flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === "results" ? choices(form, block, offered) : [])))}
    </div>
    <p class="legend">
      ${offered ? "A simulated value is offered only where it can tell a right answer from a guess. More draws allow more of them." : "Working out which simulated values can be marked…"}
    </p>
    <div class="control-grid">
      ${group("Students", field("Class", { label: "Class size, or a name on each line", lines: 3 }), field("Decimals"), field("Address", { label: "Page’s address", placeholder: address ?? "https://…" }))}
      ${group(
        "Each student’s data",
        variedIn(report).length > 0
          ? [...(["p from", "p to", "n from", "n to"] as const).map((label) => field(label)), sharing]
          : html`<p>This view uses no data, so every student has the same exact answers.</p>`,
      )}
    </div>
    <div class="buttons">
      <button type="button" class="primary" @click=${() => make(form, report, items, basis)}>Make homework</button>
      ${done === undefined ? nothing : html`<progress aria-label="Making homework" value=${done}></progress>`}
      <span role="status" class=${problem ? "problem" : ""}>${problem ?? (set && sayReady(set))}</span>
    </div>
    ${
      set
        ? html`${set.address ? nothing : html`<p class="problem">With no address, students paste their link into their own copy of the page.</p>`}
            <div class="buttons">
              ${exportButtons(
                [
                  { label: "Save links", file: "homework-links.csv", make: () => writeCsv(linkRows(set)) },
                  { label: "Save key", file: "homework-key.csv", make: () => writeCsv(keyRows(set)) },
                ],
                set,
              )}
              ${button("Print key", () => printKey(set))}
            </div>
            ${scroller("Answer key", keyTable(set))}`
        : nothing
    }`;
}
