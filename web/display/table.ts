import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { button, typedIn } from "../controls/fields.ts";
import { formatPlain, formatValue } from "../report/format.ts";
import type { Column, Table } from "../report/report.ts";
import { scroller } from "./scroller.ts";

const pageRows = 101;

export function cellText(column: Column, value: number | string | undefined, digits: number): string {
  const { format = "number", spread } = column;
  return typeof value === "number" ? formatValue(value, { format, spread }, digits) : (value ?? "");
}

/** A table of any length, a page at a time. */
class PagedTable extends AsyncDirective {
  #page = 0;
  #opensAt = 0;
  #body?: HTMLTableSectionElement;

  readonly #keep = (element?: Element) => {
    this.#body = element as HTMLTableSectionElement | undefined;
  };

  /** Puts a row of this page in the middle of the box, once it is drawn. */
  #scrollTo(row: number): void {
    requestAnimationFrame(() => {
      const box = this.#body?.closest(".scroller");
      if (box) box.scrollTop = (this.#body?.rows[row]?.offsetTop ?? 0) - box.clientHeight / 2;
    });
  }

  render(table: Table, digits: number, hasCaption = true): TemplateResult {
    const { columns, title } = table;
    const length = columns[0]?.values.length ?? 0;
    const pages = Math.ceil(length / pageRows);
    const opensAt = table.opensAt ?? table.picked?.[table.picked.length >> 1] ?? 0;
    if (opensAt !== this.#opensAt) {
      this.#opensAt = opensAt;
      this.#page = Math.floor(opensAt / pageRows);
      this.#scrollTo(opensAt % pageRows);
    }
    this.#page = Math.max(0, Math.min(pages - 1, this.#page));
    const start = this.#page * pageRows;
    const rows = Array.from({ length: Math.min(pageRows, length - start) }, (_, index) => start + index);
    const picked = new Set(Array.from(table.picked ?? []));

    // On a phone, a few named rows of many columns are set as a list for each row.
    const isListed = columns.length > 5 && length <= 12 && typeof columns[0]?.values[0] === "string";
    // Proportions that name rows differ in length, so their decimal points line up only on the left.
    const isLeft = (column: Column) =>
      typeof column.values[0] === "string" || (column === columns[0] && Number(column.values[1]) % 1 > 0);
    const classOf = (column: Column) => `${isLeft(column) ? "words" : ""} ${column.picked ? "picked" : ""}`;
    const line = (valueIn: (column: Column) => number | string | undefined) =>
      columns.map((column, index) => {
        const text = cellText(column, valueIn(column), digits);
        return index === 0
          ? html`<th scope="row" class=${classOf(column)}>${text}</th>`
          : html`<td class=${classOf(column)} data-label=${isListed ? column.label : nothing}>${text}</td>`;
      });
    const turnTo = (page: number) => {
      this.#page = Math.floor(page) || 0;
      this.#scrollTo(0);
      this.setValue(this.render(table, digits, hasCaption));
    };

    // The title stands outside the box, so as not to scroll away.
    return html`${hasCaption ? html`<p class="table-title" aria-hidden="true">${title}</p>` : nothing}${scroller(
      title,
      html`<table class=${isListed ? "listed" : ""}>
          <caption class="unseen">${title}</caption>
          <thead>
            <tr>${columns.map((column) => html`<th scope="col" class=${classOf(column)}>${column.label}</th>`)}</tr>
          </thead>
          <tbody ${ref(this.#keep)}>
            ${rows.map((row) => html`<tr class=${picked.has(row) ? "picked" : ""}>${line(({ values }) => values[row])}</tr>`)}
          </tbody>
          ${columns.some(({ footer }) => footer !== undefined) ? html`<tfoot><tr>${line(({ footer }) => footer)}</tr></tfoot>` : nothing}
        </table>`,
    )}
      ${
        pages > 1
          ? html`<div class="buttons">
              ${button("Previous", () => turnTo(this.#page - 1), `Previous page of ${title}`)}
              <label>Page <input class="page" inputmode="numeric" .value=${live(String(this.#page + 1))}
                @change=${(event: Event) => turnTo(Number(typedIn(event)) - 1)} /> of ${formatPlain(pages)}</label>
              ${button("Next", () => turnTo(this.#page + 1), `Next page of ${title}`)}
            </div>`
          : nothing
      }`;
  }
}

export const pagedTable = directive(PagedTable);
