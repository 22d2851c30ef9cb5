import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button, typedIn } from "../controls/fields.ts";
import type { Control, Form } from "../controls/form.ts";
import type { Name } from "../scenario/schema.ts";
import { layoutFields, skippedRows, valueTable } from "./choices.ts";
import { type Importer, importerOf } from "./importer.ts";
import { filledBy } from "./leftovers.ts";
import type { Imported, Purpose } from "./task.ts";

/** Laying out more text than this in the box would freeze the page, so such a paste is read like a file. */
const longestShown = 50_000;

const purposes: [Purpose, Name][] = [
  ["categories", "counts"],
  ["groups", "data2"],
  ["sample", "data"],
];

const examples: Record<Purpose, string> = {
  sample: "yes no yes, HTHH or a column",
  groups: "class, answer\nA, yes\nB, no",
  categories: "bus, walk, bus, bike",
};

const questions: Record<string, string> = {
  sheet: "Which sheet holds the data?",
  column: "Which column holds the outcomes?",
  group: "Which column names the groups?",
  count: "Is each row one observation, or does a column hold counts?",
  success: "Which value is a success?",
};

/** The controls, with the way in for the reader's own data below the fields that it fills. */
export function withImport(form: Form, controls: Control[]): Control[] {
  const placeOf = (name: Name) => controls.findLastIndex(({ names }) => names.includes(name));
  const [purpose, name] = purposes.find(([, filled]) => placeOf(filled) >= 0) ?? [];
  // A file that filled only some of its names would be mixed with the author's data.
  if (!purpose || !name || filledBy[purpose].some((filled) => form.isLocked(filled))) return controls;
  return controls.map((control, place) =>
    place === placeOf(name)
      ? { ...control, render: () => [control.render(form), renderImport(form, purpose)] }
      : control,
  );
}

function renderImport(form: Form, purpose: Purpose): unknown {
  const importer = importerOf(form);
  importer.purpose = purpose;
  const toggle = (event: Event) => {
    importer.isOpen = (event.target as HTMLDetailsElement).open;
    form.host.requestUpdate();
  };
  return html`<details class="import" .open=${importer.isOpen} @toggle=${toggle}>
    <summary>Use your own data</summary>
    ${importer.isOpen ? html`<div>${sourceFields(importer)}${findings(importer)}</div>` : nothing}
  </details>`;
}

function sourceFields(importer: Importer): unknown {
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= longestShown) return;
    event.preventDefault();
    importer.open(new File([text], "Pasted cells"));
  };
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) importer.open(input.files[0]);
    // So that the same file, saved again, can be chosen again.
    input.value = "";
  };
  return html`<label for="import-text">Paste cells or type outcomes</label>
    <textarea id="import-text" rows="3" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${examples[importer.purpose]}
      .value=${live(importer.text)} @input=${(event: Event) => importer.type(typedIn(event))} @paste=${paste}></textarea>
    <div class="buttons">
      <label class="file">Choose a file<input class="unseen" type="file" accept=".csv,.tsv,.txt,.tab,.dat,.xlsx,text/*" @change=${choose} /></label>
      <span class="note">or drop one here</span>
    </div>
    <p class="note">CSV, text or xlsx. It stays on this device.</p>`;
}

function findings(importer: Importer): unknown {
  const { imported, isReading, file } = importer;
  const source = file ? html`<span class="file-name">${file.name} </span>` : nothing;
  return html`<p class="finding" aria-live="polite">${source}${isReading ? "Reading…" : imported ? verdict(imported) : nothing}</p>
    ${imported ? [layoutFields(importer, imported), valueTable(importer, imported), skippedRows(imported)] : nothing}
    ${importer.isInUse || isReading ? nothing : html`<div class="buttons">${button("Use these counts", () => importer.apply())}</div>`}`;
}

function verdict({ summary, problem, values = [] }: Imported): unknown {
  if (!problem) return html`<b>${summary}</b>`;
  const strays = values.filter(({ role }) => !role).map(({ label }) => `“${label}”`);
  const isAboutStrays = problem.field === "success" && values.some(({ role }) => role && role !== "missing");
  const question = isAboutStrays
    ? `What ${strays.length > 1 ? "do the marked values" : `does ${strays}`} count as?`
    : questions[problem.field];
  return html`<b class="problem">${(problem.code === "ambiguous" && question) || problem.message}</b>`;
}
