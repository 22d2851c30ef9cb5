import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { button, typedIn } from "../controls/fields.ts";
import { formatPlain, formatValue } from "../report/format.ts";
import type { Column, Table } from "../report/report.ts";

const pageRows = 101;

export function cellText(column: Column, value: number | string | undefined, digits: number): string {
  const { format = "number", spread } = column;
  return typeof value === "number" ? formatValue(value, { format, spread }, digits) : (value ?? "");
}

/** A table of any length, a page at a time. */
class PagedTable extends AsyncDirective {
  #page = 0;

  render(table: Table, digits: number, hasCaption = true): TemplateResult {
    const { columns, title } = table;
    const length = columns[0]?.values.length ?? 0;
    const pages = Math.ceil(length / pageRows);
    this.#page = Math.max(0, Math.min(pages - 1, this.#page));
    const start = this.#page * pageRows;
    const rows = Array.from({ length: Math.min(pageRows, length - start) }, (_, index) => start + index);
    const picked = new Set(Array.from(table.picked ?? []));

    const classOf = (column: Column) =>
      `${typeof column.values[0] === "string" ? "words" : ""} ${column.picked ? "picked" : ""}`;
    const line = (valueIn: (column: Column) => number | string | undefined) =>
      columns.map((column, index) => {
        const text = cellText(column, valueIn(column), digits);
        return index === 0
          ? html`<th scope="row" class=${classOf(column)}>${text}</th>`
          : html`<td class=${classOf(column)}>${text}</td>`;
      });
    const turnTo = (page: number) => {
      this.#page = Math.floor(page) || 0;
      this.setValue(this.render(table, digits, hasCaption));
    };

    return html`<div class="scroller" role="group" aria-label=${title} tabindex="0">
        <table>
          <caption class=${hasCaption ? "" : "unseen"}>${title}</caption>
          <thead>
            <tr>${columns.map((column) => html`<th scope="col" class=${classOf(column)}>${column.label}</th>`)}</tr>
          </thead>
          <tbody>
            ${rows.map((row) => html`<tr class=${picked.has(row) ? "picked" : ""}>${line(({ values }) => values[row])}</tr>`)}
          </tbody>
          ${columns.some(({ footer }) => footer !== undefined) ? html`<tfoot><tr>${line(({ footer }) => footer)}</tr></tfoot>` : nothing}
        </table>
      </div>
      ${
        pages > 1
          ? html`<div class="buttons">
              ${button("Previous", () => turnTo(this.#page - 1), `Previous page of ${title}`)}
              <label>Page <input class="page" inputmode="numeric" .value=${String(this.#page + 1)}
                @change=${(event: Event) => turnTo(Number(typedIn(event)) - 1)} /> of ${formatPlain(pages)}</label>
              ${button("Next", () => turnTo(this.#page + 1), `Next page of ${title}`)}
            </div>`
          : nothing
      }`;
  }
}

export const pagedTable = directive(PagedTable);
