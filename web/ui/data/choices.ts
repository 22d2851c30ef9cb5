// What was read, with a field for each thing that the reader can say otherwise.

import { html, nothing } from "lit";
import { formatPlain } from "../../../messages/numbers.ts";
import { m, type Text } from "../../../messages/text.ts";
import type { ValueRole } from "../../../reader/tally.ts";
import type { Imported } from "../../model/protocol/import.ts";
import { type Choice, choiceField, menu } from "../controls/fields.ts";
import { t } from "../widgets/language.ts";
import type { Importer } from "./importer.ts";

const maxListed = 50;

/** A choice among texts from a file, which go by their places, since any text may stand there. */
function among(id: string, label: Text, texts: Text[], place: number, commit: (place: number) => void): Choice<string> {
  const options = {
    ...(place < 0 && { 0: m("import.choose") }),
    ...Object.fromEntries(texts.map((text, at) => [at + 1, text])),
  };
  return { id: `import-${id}`, label, options, value: String(place + 1), commit: (key) => commit(Number(key) - 1) };
}

export function layoutFields(importer: Importer, imported: Imported): unknown {
  const { sheets = [], sheet = "", groups = [], pair, header, grid, column, missing } = imported;
  const { blank } = importer.options;
  const field = (...choice: Parameters<typeof among>) => choiceField(among(...choice));
  const side = (label: Text, index: number) =>
    field(`side${index}`, label, groups, pair?.[index] ?? 0, (place) => importer.compare(index, place));
  const blanks = ["missing", "failure"] as const;
  const hasBlanks = importer.purpose !== "categories" && column && (blank || missing);
  return html`<div class="import-layout">
    ${sheets.length > 1 ? field("sheet", m("import.sheet"), sheets, sheets.indexOf(sheet), (place) => importer.choose({ sheet: sheets[place] })) : nothing}
    ${header === undefined || !grid ? nothing : field("header", m("import.rowsOfHeadings"), [m("import.none"), "1", "2", "3", "4"], grid.headings, (rows) => importer.choose({ header: rows }))}
    ${hasBlanks ? field("blank", m("import.emptyCellsAre"), [m("import.leftOut"), m("import.failures")], Number(blank === "failure"), (place) => importer.choose({ blank: blanks[place] })) : nothing}
    ${groups.length > 1 ? [side(m("words.groupNumber", { number: 1 }), 0), side(m("words.groupNumber", { number: 2 }), 1)] : nothing}
  </div>`;
}

export function valueTable(importer: Importer, { values, grid }: Imported): unknown {
  // Columns of successes and failures say all this in the grid.
  if (!values || grid?.roles.some((role) => role === "successes" || role === "failures")) return nothing;
  const isCategories = importer.purpose === "categories";
  const roles: ValueRole[] = isCategories ? ["failure", "missing"] : ["success", "failure", "missing"];
  const words = isCategories
    ? [m("import.category"), m("import.leftOut")]
    : [m("import.success"), m("import.failure"), m("import.leftOut")];
  const rows = values.map(({ label, count, role = isCategories ? "failure" : undefined }, place) => {
    const commit = (chosen: number) => importer.assign(place, roles[chosen] ?? "missing");
    return html`<tr class=${role ? "" : "asked"}>
      <th scope="row">${label}</th><td>${formatPlain(count)}</td>
      <td>${menu(among(`role${place}`, m("import.labelCountsAs", { label }), words, role ? roles.indexOf(role) : -1, commit))}</td>
    </tr>`;
  });
  return html`<div class="import-values"><table aria-label=${t("import.valuesRead")}>
    <thead><tr><th scope="col">${t("import.value")}</th><th scope="col">${t("import.count")}</th><th scope="col">${t("import.countsAs")}</th></tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

export function setAside({ skipped = [], hiddenRows }: Imported): unknown {
  const rows = skipped
    .slice(0, maxListed)
    .map(({ row, text }) => html`<li>${t("import.skippedRow", { row, text })}</li>`);
  return html`${hiddenRows ? html`<p>${t("import.hiddenRows", { hiddenRows })}</p>` : nothing}
    ${
      rows.length > 0
        ? html`<details class="import-skipped" ?open=${rows.length <= 5}>
            <summary>${t("import.setAside", { count: skipped.length })}</summary><ul class="note">${rows}</ul>
          </details>`
        : nothing
    }`;
}
