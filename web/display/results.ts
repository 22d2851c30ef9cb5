import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { repeat } from "lit/directives/repeat.js";
import { guessBeside, guessField } from "../classroom/guess.ts";
import type { Form } from "../controls/form.ts";
import { formatError, formatPlain, formatValue } from "../report/format.ts";
import type { Results, Row } from "../report/report.ts";
import { ordinaryText, renderWork } from "../work/work.ts";

/** An event that no draw hit, or that all did, is given as the count: 0 or 1 would claim too much. */
export function simulatedText(row: Row, digits: number): string {
  const { simulated, hits, draws = 0 } = row;
  if (simulated === undefined) return "";
  const isAllOrNone = (hits === 0 || hits === draws) && simulated !== row.exact;
  return isAllOrNone ? `${formatPlain(hits)} of ${formatPlain(draws)}` : formatValue(simulated, row, digits);
}

/** The ordinary range as a band, with the exact value as a tick and the simulated one as a dot. */
function gauge(row: Row, digits: number): unknown {
  const { exact, simulated, ordinary, isOrdinary } = row;
  if (exact === null || simulated === undefined || !ordinary) return nothing;
  const [lower, upper] = ordinary;
  const place = (value: number) => {
    const share = value === lower && value === upper ? 0.5 : (value - lower) / (upper - lower);
    return Math.max(3, Math.min(57, 14 + 32 * (Number.isNaN(share) ? 0.5 : share))).toFixed(1);
  };
  const verdict = isOrdinary ? "Ordinary" : "Unusual";
  const meaning = ordinaryText(row, digits);
  return html`<span class="gauge ${isOrdinary ? "" : "unusual"}" title="${verdict}: ${meaning}">
    <svg viewBox="0 0 60 14" aria-hidden="true">
      <rect x="12" y="3" width="36" height="8" rx="4" /><path d="M${place(lower === upper ? lower : exact)},1v12" />
      <circle cx=${place(simulated)} cy="7" r="3" />
    </svg><span aria-hidden="true">${isOrdinary ? (row.approximate ? "≈" : "") : "!"}</span>
    <span class="unseen">${verdict}: ${meaning}.</span>
  </span>`;
}

/** A row, whose label opens its work. */
class RowLines extends AsyncDirective {
  #isOpen = false;

  render(row: Row, form: Form, digits: number, isSimulated: boolean): TemplateResult {
    const { exact, standardError, reason, hidden, label } = row;
    const error = standardError ? `±\u202f${formatError(standardError)}` : row.pending ? "±\u202f…" : "";
    const simulated = simulatedText(row, digits);
    const toggle = () => {
      this.#isOpen = !this.#isOpen;
      this.setValue(this.render(row, form, digits, isSimulated));
    };
    const under = (className: string, content: unknown) =>
      html`<tr class=${className}><td class="words" colspan=${isSimulated ? 4 : 2}>${content}</td></tr>`;
    return html`<tr data-row=${row.id}>
        <th scope="row" class="words">${
          hidden
            ? label
            : html`<button type="button" title="Show the work" aria-expanded=${this.#isOpen} @click=${toggle}>${label}</button>`
        }</th>
        <td class="exact">${hidden ? guessField(form, row) : [exact === null ? "none" : formatValue(exact, row, digits), guessBeside(form, row)]}</td>
        ${
          isSimulated
            ? html`<td class="simulated"><span>${simulated}</span> <span class="error">${error}</span></td>
                <td class="gap">${gauge(row, digits)}</td>`
            : nothing
        }
      </tr>
      ${reason ? under("reason", `${label} ${reason}.`) : nothing}
      ${this.#isOpen && !hidden && form.report ? under("", renderWork(row, form.report, simulated)) : nothing}`;
  }
}

const rowLines = directive(RowLines);

export function renderResults({ title, rows }: Results, form: Form, digits: number): TemplateResult {
  const isSimulated = rows.some((row) => row.simulated !== undefined);
  const isAnyUnusual = rows.some((row) => row.isOrdinary === false);
  return html`<div class="scroller" role="group" aria-label=${title}>
      <table class="results">
        <caption class="unseen">${title}</caption>
        <thead>
          <tr>
            <th scope="col" class="words">Quantity</th>
            <th scope="col">Exact</th>
            ${isSimulated ? html`<th scope="col" class="simulated">Simulated</th><th scope="col" class="gap">Gap</th>` : nothing}
          </tr>
        </thead>
        <tbody>${repeat(
          rows,
          ({ id }) => id,
          (row) => rowLines(row, form, digits, isSimulated),
        )}</tbody>
      </table>
    </div>
    ${
      isSimulated && !rows[0]?.hidden
        ? html`<p class="legend">
            ± is the Monte Carlo standard error. A dot in its band is an ordinary gap, as in 95% of runs
            (≈ roughly).${isAnyUnusual ? html` <b>! is unusual, as up to 1 in 20 are.</b>` : nothing}
          </p>`
        : nothing
    }`;
}
