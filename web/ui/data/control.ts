import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { m, type Text } from "../../../messages/text.ts";
import type { Imported, Purpose } from "../../model/protocol/import.ts";
import type { Name } from "../../model/scenario/schema.ts";
import { dialogButton, dialogOf } from "../controls/dialogs.ts";
import type { Control, Form } from "../controls/form.ts";
import { button } from "../widgets/button.ts";
import { say, t } from "../widgets/language.ts";
import { typedIn } from "../widgets/typed-in.ts";
import { layoutFields, setAside, valueTable } from "./choices.ts";
import { gridOf } from "./grid.ts";
import { Importer } from "./importer.ts";
import { filledBy } from "./leftovers.ts";
import { answerButtons, questionIn } from "./questions.ts";

/** Laying out more text than this in the box would freeze the page, so such a paste is read like a file. */
const maxShownLength = 50_000;

const purposes: [Purpose, Name][] = [
  ["categories", "counts"],
  ["groups", "data2"],
  ["sample", "data"],
];

const examples: Record<Purpose, Text> = {
  sample: m("import.sampleExample"),
  groups: m("import.groupsExample"),
  categories: m("import.categoriesExample"),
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
  const importer = form.keep(Importer);
  importer.purpose = purpose;
  const content = (close: () => void) => html`${sourceFields(importer)}${findings(importer, close)}`;

  return html`<div class="import">
    ${dialogButton(form, "import", m("import.useYourOwn"))}${dialogOf(form, "import", m("import.yourOwnData"), content)}
    ${importer.imported ? html`<p class="note">${t("import.state", { name: importer.file?.name ?? m("import.yourOwnData"), isInUse: importer.isInUse })}</p>` : nothing}
  </div>`;
}

function sourceFields(importer: Importer): unknown {
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= maxShownLength) return;
    event.preventDefault();
    importer.open(new File([text], t("import.pasted")));
  };
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) importer.open(input.files[0]);
    // So that the same file, saved again, can be chosen again.
    input.value = "";
  };
  return html`<div class="import-source">
    <label for="import-text">${t("import.pasteCellsOr")}</label>
    <textarea id="import-text" rows=${importer.file ? 1 : 3} wrap="off" spellcheck="false" autocapitalize="off" autofocus
      placeholder=${importer.file ? nothing : say(examples[importer.purpose])}
      .value=${live(importer.text)} @input=${(event: Event) => importer.type(typedIn(event))} @paste=${paste}></textarea>
    <div class="buttons">
      <label class="file">${t("import.chooseAFile")}<input class="unseen" type="file" accept=".csv,.tsv,.txt,.tab,.dat,.xlsx,.zip,text/*" @change=${choose} /></label>
      <span class="note">${importer.file?.name ?? t("import.drop")}</span>
    </div>
  </div>`;
}

function findings(importer: Importer, close: () => void): unknown {
  const { imported, progress } = importer;
  const use = () => {
    importer.apply();
    close();
  };
  const waiting = html`<progress aria-label=${t("import.readingTheData")} value=${progress || nothing}></progress>
    ${button(m("import.cancel"), () => importer.cancel())}`;
  return html`${imported ? [layoutFields(importer, imported), gridOf(importer, imported), setAside(imported), valueTable(importer, imported)] : nothing}
    <div class="verdict">
      <p class="finding" aria-live="polite">${progress === undefined ? imported && verdict(imported) : t("import.reading")}</p>
      <div class="buttons">
        ${progress === undefined ? imported?.problem && answerButtons(importer, imported) : waiting}
        ${imported?.changes && progress === undefined ? html`<button type="button" class="primary" @click=${use}>${t("import.useTheseCounts")}</button>` : nothing}
        ${importer.canUndo ? button(m("import.undoMyLast"), () => importer.undo()) : nothing}
      </div>
    </div>`;
}

const verdict = (imported: Imported) =>
  imported.problem
    ? html`<b class="problem">${say(questionIn(imported))}</b>`
    : html`<b>${say(imported.summary ?? "")}</b>`;
