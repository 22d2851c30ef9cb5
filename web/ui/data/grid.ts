// The first rows of the data, with a menu on each column for its role.

import { html, nothing } from "lit";
import { m, sentences, type Text } from "../../../messages/text.ts";
import type { Imported, Purpose } from "../../model/protocol/import.ts";
import { menu } from "../controls/fields.ts";
import { say, t } from "../widgets/language.ts";
import { scroller } from "../widgets/scroller.ts";
import type { Importer } from "./importer.ts";
import type { ColumnRole } from "./roles.ts";

/** More columns than this would take seconds to lay out. */
const maxColumns = 200;

const ofEvents = {
  successes: m("import.numberOfSuccesses"),
  failures: m("import.numberOfFailures"),
  trials: m("import.numberOfTrials"),
};
const roleWords: Record<Purpose, Partial<Record<ColumnRole, Text>>> = {
  sample: { none: m("import.notUsed"), column: m("import.outcome"), count: m("import.count"), ...ofEvents },
  groups: {
    none: m("import.notUsed"),
    group: m("import.group"),
    column: m("import.outcome"),
    count: m("import.count"),
    ...ofEvents,
  },
  categories: { none: m("import.notUsed"), column: m("import.category"), count: m("import.count"), ...ofEvents },
};

export function gridOf(importer: Importer, { grid, problem, columns = [] }: Imported): unknown {
  if (!grid || grid.size === 0) return nothing;
  const { names, roles, rows, size } = grid;
  const places = [...names.keys()];
  const shown =
    names.length > maxColumns
      ? places.filter((place) => columns.includes(names[place] ?? "")).slice(0, maxColumns)
      : places;
  const asked: unknown[] = problem?.choices?.flat() ?? [];
  const classOf = (place: number) => (roles[place] !== "none" ? "picked" : asked.includes(names[place]) ? "asked" : "");
  const roleMenu = (place: number) =>
    menu<ColumnRole>({
      id: `import-column${place}`,
      label: m("import.roleOf", { name: names[place] ?? "" }),
      value: roles[place] ?? "none",
      options: roleWords[importer.purpose],
      commit: (role) => importer.cast(place, role),
    });
  const table = html`<table class="import-grid">
    <thead>
      <tr><th scope="col">${t("import.row")}</th>${shown.map((place) => html`<th scope="col" class=${classOf(place)}>${names[place]}</th>`)}</tr>
      <tr><td></td>${shown.map((place) => html`<td class=${classOf(place)}>${roleMenu(place)}</td>`)}</tr>
    </thead>
    <tbody>
      ${rows.map(({ row, cells }) => html`<tr><th scope="row">${row}</th>${shown.map((place) => html`<td class=${classOf(place)}>${cells[place]?.slice(0, 100)}</td>`)}</tr>`)}
    </tbody>
  </table>`;
  const left = shown.length < names.length ? m("import.onlyShown", { shown: shown.length, count: names.length }) : "";
  return html`<div>
    ${scroller(m("import.firstRowsData"), table)}
    <p class="note">${say(sentences(m("import.size", { size }), left))}</p>
  </div>`;
}
