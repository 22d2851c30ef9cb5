import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button, typedIn } from "../controls/fields.ts";
import type { Control, Form } from "../controls/form.ts";
import { dialogButton } from "../display/dialog.ts";
import type { Name } from "../scenario/schema.ts";
import { layoutFields, setAside, valueTable } from "./choices.ts";
import { gridOf } from "./grid.ts";
import { type Importer, importerOf } from "./importer.ts";
import { filledBy } from "./leftovers.ts";
import { answerButtons, questionIn } from "./questions.ts";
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
  const content = (close: () => void) => html`${sourceFields(importer)}${findings(importer, close)}`;
  const state = importer.isInUse ? "is in use" : "is loaded, but not in use here";
  return html`<div class="import">
    ${dialogButton("Use your own data", "Your own data", content)}
    ${importer.imported ? html`<p class="note">${importer.file?.name ?? "Your own data"} ${state}.</p>` : nothing}
  </div>`;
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
  return html`<div class="import-source">
    <label for="import-text">Paste cells or type outcomes</label>
    <textarea id="import-text" rows=${importer.file ? 1 : 3} wrap="off" spellcheck="false" autocapitalize="off" autofocus
      placeholder=${importer.file ? nothing : examples[importer.purpose]}
      .value=${live(importer.text)} @input=${(event: Event) => importer.type(typedIn(event))} @paste=${paste}></textarea>
    <div class="buttons">
      <label class="file">Choose a file<input class="unseen" type="file" accept=".csv,.tsv,.txt,.tab,.dat,.xlsx,.zip,text/*" @change=${choose} /></label>
      <span class="note">${importer.file?.name ?? "or drop one here. CSV, text, xlsx or zip. It stays on this device."}</span>
    </div>
  </div>`;
}

function findings(importer: Importer, close: () => void): unknown {
  const { imported, progress } = importer;
  const use = () => {
    importer.apply();
    close();
  };
  const waiting = html`<progress aria-label="Reading the data" value=${progress || nothing}></progress>
    ${button("Cancel", () => importer.cancel())}`;
  return html`${imported ? [layoutFields(importer, imported), gridOf(importer, imported), setAside(imported), valueTable(importer, imported)] : nothing}
    <div class="verdict">
      <p class="finding" aria-live="polite">${progress === undefined ? imported && verdict(imported) : "Reading…"}</p>
      <div class="buttons">
        ${progress === undefined ? imported?.problem && answerButtons(importer, imported) : waiting}
        ${imported?.changes && progress === undefined ? html`<button type="button" class="primary" @click=${use}>Use these counts</button>` : nothing}
        ${importer.canUndo ? button("Undo my last choice", () => importer.undo()) : nothing}
      </div>
    </div>`;
}

const verdict = (imported: Imported) =>
  imported.problem ? html`<b class="problem">${questionIn(imported)}</b>` : html`<b>${imported.summary}</b>`;
