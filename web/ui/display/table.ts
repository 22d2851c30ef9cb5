import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { formatValue } from "../../../messages/numbers.ts";
import { m, type Text } from "../../../messages/text.ts";
import type { Translator } from "../../../messages/translator.ts";
import type { Column, Table } from "../../model/report/report.ts";
import { button } from "../widgets/button.ts";
import { DragAware } from "../widgets/drag-aware.ts";
import { rich } from "../widgets/language.ts";
import { scroller } from "../widgets/scroller.ts";
import { typedIn } from "../widgets/typed-in.ts";

const pageRows = 101;
/** More than the box can show at once. */
const rowsInSight = 28;

const gap = (rows: number) =>
  rows > 0 ? html`<tr class="gap-of-rows" .style=${`--rows: ${rows}`}><td></td></tr>` : nothing;

const isWords = (column?: Column) => typeof (column?.values[0] ?? 0) !== "number";

function cellText(column: Column, value: number | Text | undefined, digits: number, { say }: Translator): string {
  const { format = "number", spread } = column;
  return typeof value === "number" ? formatValue(value, { format, spread }, digits) : say(value ?? "");
}

const columnsOnPaper = 7;

/** Paper cannot scroll, so a wide table is dealt into narrow ones, each of which names its rows. */
function paperParts(columns: Column[]): Column[][] {
  const size = Math.ceil((columns.length - 1) / Math.ceil((columns.length - 1) / (columnsOnPaper - 1)));
  return range(1, columns.length, size).map((start) => [columns[0] as Column, ...columns.slice(start, start + size)]);
}

/** A table of any length, a page at a time. During a drag, the rows that are scrolled out of its box are only a gap. */
class PagedTable extends DragAware {
  #page = 0;
  #opensAt = 0;
  #body?: HTMLTableSectionElement;
  /** The row of this page in the middle of the box, during a drag. */
  #middle?: number;
  /** How far the rows in the document lag behind those of the page, where one gap stands for several. */
  #lag = 0;
  #owed?: () => unknown;

  readonly #keep = (element?: Element) => {
    this.#body = element as HTMLTableSectionElement | undefined;
  };

  /** Puts a row of this page in the middle of the box, once it is drawn. */
  #scrollTo(row: number): void {
    requestAnimationFrame(() => {
      const box = this.#body?.closest(".scroller");
      if (box) box.scrollTop = (this.#body?.rows[row - this.#lag]?.offsetTop ?? 0) - box.clientHeight / 2;
    });
  }

  #rowInMiddle(rows: number): number {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 1 } = this.#body?.closest(".scroller") ?? {};
    return Math.round((rows * (scrollTop + clientHeight / 2)) / scrollHeight);
  }

  catchUp(): void {
    this.#middle = undefined;
    if (this.#owed) this.setValue(this.#owed());
  }

  render(table: Table, digits: number, translator: Translator, hasCaption = true): TemplateResult {
    const { say } = translator;
    if (!this.#body && this.isConnected) this.reconnected();
    const { columns } = table;
    const title = say(table.title);
    const length = columns[0]?.values.length ?? 0;
    const pages = Math.ceil(length / pageRows);
    const opensAt = table.opensAt ?? table.picked?.[table.picked.length >> 1] ?? 0;
    if (opensAt !== this.#opensAt) {
      this.#opensAt = opensAt;
      this.#page = Math.floor(opensAt / pageRows);
      this.#middle = opensAt % pageRows;
      this.#scrollTo(this.#middle);
    }
    this.#page = Math.max(0, Math.min(pages - 1, this.#page));
    const start = this.#page * pageRows;
    const size = Math.max(0, Math.min(pageRows, length - start));
    const redraw = () => this.render(table, digits, translator, hasCaption);
    const isThinned = this.isDragging && size > rowsInSight;
    const isWide = columns.length > columnsOnPaper;
    this.#owed = isThinned || isWide ? redraw : undefined;
    this.#middle = isThinned ? (this.#middle ?? this.#rowInMiddle(size)) : undefined;
    const shown = isThinned ? rowsInSight : size;
    const skipped = Math.max(0, Math.min(size - shown, (this.#middle ?? 0) - shown / 2));
    this.#lag = Math.max(0, skipped - 1);
    const rows = Array.from({ length: shown }, (_, index) => start + skipped + index);
    const picked = new Set(Array.from(table.picked ?? []));

    // On a phone, a few named rows of many columns are set as a list for each row.
    const isListed = columns.length > 5 && length <= 12 && isWords(columns[0]);
    // Proportions that name rows differ in length, so their decimal points line up only on the left.
    const isLeft = (column: Column) => isWords(column) || (column === columns[0] && Number(column.values[1]) % 1 > 0);
    const classOf = (column: Column) => `${isLeft(column) ? "words" : ""} ${column.picked ? "picked" : ""}`;
    const line = (part: Column[], valueIn: (column: Column) => number | Text | undefined) =>
      part.map((column, index) => {
        const text = cellText(column, valueIn(column), digits, translator);
        return index === 0
          ? html`<th scope="row" class=${classOf(column)}>${text}</th>`
          : html`<td class=${classOf(column)} data-label=${isListed ? say(column.label) : nothing}>${text}</td>`;
      });
    const turnTo = (page: number) => {
      this.#page = Math.floor(page) || 0;
      this.#scrollTo(0);
      this.setValue(redraw());
    };

    const pageField = html`<input class="page" inputmode="numeric" .value=${live(String(this.#page + 1))}
      @change=${(event: Event) => turnTo(Number(typedIn(event)) - 1)} />`;
    const tableOf = (part: Column[]) => html`<table class=${isListed ? "listed" : ""}>
      <caption class="unseen">${title}</caption>
      <thead>
        <tr>${part.map((column) => html`<th scope="col" class=${classOf(column)}>${say(column.label)}</th>`)}</tr>
      </thead>
      <tbody ${ref(this.#keep)}>
        ${gap(skipped)}
        ${rows.map((row) => html`<tr class=${picked.has(row) ? "picked" : ""}>${line(part, ({ values }) => values[row])}</tr>`)}
        ${gap(size - shown - skipped)}
      </tbody>
      ${part.some(({ footer }) => footer !== undefined) ? html`<tfoot><tr>${line(part, ({ footer }) => footer)}</tr></tfoot>` : nothing}
    </table>`;
    const parts = isWide && this.isPrinting ? paperParts(columns) : [columns];

    // The title stands outside the box, so as not to scroll away.
    return html`${hasCaption ? html`<p class="table-title" aria-hidden="true">${title}</p>` : nothing}${scroller(title, parts.map(tableOf))}
      ${
        pages > 1
          ? html`<div class="buttons">
              ${button(m("results.previous"), () => turnTo(this.#page - 1), m("results.previousPage", { title }))}
              <label>${rich("results.page", { field: pageField, pages })}</label>
              ${button(m("results.next"), () => turnTo(this.#page + 1), m("results.nextPage", { title }))}
            </div>`
          : nothing
      }`;
  }
}

export const pagedTable = directive(PagedTable);
