// What was read, with a field for each thing that the reader can say otherwise.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Role } from "../../wasm/api/data/roles.ts";
import { type Choice, choiceField, menu } from "../controls/fields.ts";
import { formatPlain } from "../report/format.ts";
import { counted } from "../report/words.ts";
import type { Importer } from "./importer.ts";
import type { Imported } from "./task.ts";

const mostListed = 50;

/** A choice among texts from a file, which go by their places, since any text may stand there. */
function among(
  id: string,
  label: string,
  texts: string[],
  place: number,
  commit: (place: number) => void,
): Choice<string> {
  const options = {
    ...(place < 0 && { 0: "Choose…" }),
    ...Object.fromEntries(texts.map((text, at) => [at + 1, text])),
  };
  return { id: `import-${id}`, label, options, value: String(place + 1), commit: (key) => commit(Number(key) - 1) };
}

export function layoutFields(importer: Importer, imported: Imported): unknown {
  const { sheets = [], columns = [], groupColumns = [], countColumns = [], groups = [], header, problem } = imported;
  const option = (name: "sheet" | "column" | "group" | "count", label: string, names: string[]) => {
    const texts = name === "count" ? names.with(0, "One for each row") : names;
    const commit = (place: number) => importer.choose({ [name]: names[place] });
    return choiceField(among(name, label, texts, names.indexOf(imported[name] ?? ""), commit));
  };
  const side = (label: string, index: number) =>
    choiceField(
      among(`side${index}`, label, groups, imported.pair?.[index] ?? 0, (place) => importer.compare(index, place)),
    );
  const counts = ["none", ...countColumns.filter((name) => name !== imported.column && name !== imported.group)];
  const toggleHeader = () => importer.choose({ header: !header });

  return [
    sheets.length > 1 ? option("sheet", "Sheet", sheets) : nothing,
    importer.purpose === "groups" && groupColumns.length > 0 ? option("group", "Groups", groupColumns) : nothing,
    groups.length > 1 ? [side("Group 1", 0), side("Group 2", 1)] : nothing,
    columns.length > 1 || (header && columns.length > 0) ? option("column", "Outcomes", columns) : nothing,
    counts.length > 1 && (imported.count || problem?.field === "count") ? option("count", "Counts", counts) : nothing,
    header === undefined
      ? nothing
      : html`<label class="tick"><input type="checkbox" .checked=${live(header)} @change=${toggleHeader} />Columns have headings</label>`,
  ];
}

export function valueTable(importer: Importer, { values }: Imported): unknown {
  if (!values) return nothing;
  const isCategories = importer.purpose === "categories";
  const roles: Role[] = isCategories ? ["failure", "missing"] : ["success", "failure", "missing"];
  const words = isCategories ? ["Category", "Left out"] : ["Success", "Failure", "Left out"];
  const rows = values.map(({ label, count, role = isCategories ? "failure" : undefined }, place) => {
    const commit = (chosen: number) => importer.assign(place, roles[chosen] ?? "missing");
    return html`<tr class=${role ? "" : "asked"}>
      <th scope="row">${label}</th><td>${formatPlain(count)}</td>
      <td>${menu(among(`role${place}`, `${label} counts as`, words, role ? roles.indexOf(role) : -1, commit))}</td>
    </tr>`;
  });
  return html`<div class="import-values"><table aria-label="Values read">
    <thead><tr><th scope="col">Value</th><th scope="col">Count</th><th scope="col">Counts as</th></tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

export function skippedRows({ skipped = [] }: Imported): unknown {
  if (skipped.length === 0) return nothing;
  return html`<details>
    <summary>${counted(skipped.length, "row")} not read as data</summary>
    ${skipped.slice(0, mostListed).map(({ row, text }) => html`<p class="note">Row ${row}: ${text}</p>`)}
  </details>`;
}
