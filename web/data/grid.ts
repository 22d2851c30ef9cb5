// The first rows of the data, with a menu on each column for its role.
import { html, nothing } from "lit";
import { menu } from "../controls/fields.ts";
import { scroller } from "../display/scroller.ts";
import { counted } from "../report/words.ts";
import type { Importer } from "./importer.ts";
import type { ColumnRole } from "./roles.ts";
import type { Imported, Purpose } from "./task.ts";

/** More columns than this would take seconds to lay out. */
const mostColumns = 200;

const ofEvents = { successes: "Number of successes", failures: "Number of failures", trials: "Number of trials" };
const roleWords: Record<Purpose, Partial<Record<ColumnRole, string>>> = {
  sample: { none: "Not used", column: "Outcome", count: "Count", ...ofEvents },
  groups: { none: "Not used", group: "Group", column: "Outcome", count: "Count", ...ofEvents },
  categories: { none: "Not used", column: "Category", count: "Count", ...ofEvents },
};

export function gridOf(importer: Importer, { grid, problem, columns = [] }: Imported): unknown {
  if (!grid || grid.size === 0) return nothing;
  const { names, roles, rows, size } = grid;
  const places = [...names.keys()];
  const shown =
    names.length > mostColumns
      ? places.filter((place) => columns.includes(names[place] ?? "")).slice(0, mostColumns)
      : places;
  const asked: unknown[] = problem?.choices?.flat() ?? [];
  const classOf = (place: number) => (roles[place] !== "none" ? "picked" : asked.includes(names[place]) ? "asked" : "");
  const roleMenu = (place: number) =>
    menu<ColumnRole>({
      id: `import-column${place}`,
      label: `Role of ${names[place]}`,
      value: roles[place] ?? "none",
      options: roleWords[importer.purpose],
      commit: (role) => importer.cast(place, role),
    });
  const table = html`<table class="import-grid">
    <thead>
      <tr><th scope="col">Row</th>${shown.map((place) => html`<th scope="col" class=${classOf(place)}>${names[place]}</th>`)}</tr>
      <tr><td></td>${shown.map((place) => html`<td class=${classOf(place)}>${roleMenu(place)}</td>`)}</tr>
    </thead>
    <tbody>
      ${rows.map(({ row, cells }) => html`<tr><th scope="row">${row}</th>${shown.map((place) => html`<td class=${classOf(place)}>${cells[place]?.slice(0, 100)}</td>`)}</tr>`)}
    </tbody>
  </table>`;
  const left =
    shown.length < names.length ? ` Only ${shown.length} of its ${counted(names.length, "column")} are shown.` : "";
  return html`<div>
    ${scroller("The first rows of the data", table)}
    <p class="note">The table has ${counted(size, "row")} of data.${left}</p>
  </div>`;
}
