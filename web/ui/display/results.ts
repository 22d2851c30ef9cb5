import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { repeat } from "lit/directives/repeat.js";
import { formatError, formatValue } from "../../../messages/numbers.ts";
import type { Results, Row } from "../../model/report/report.ts";
import { sayReason } from "../../model/report/words.ts";
import type { Form } from "../controls/form.ts";
import { say, t } from "../widgets/language.ts";
import { guessBeside, guessField } from "./guess.ts";
import { ordinaryText, renderWork } from "./work.ts";

/** An event that no draw hit, or that all did, is given as the count: 0 or 1 would claim too much. */
export function simulatedText(row: Row, digits: number): string {
  const { simulated, hits, draws = 0 } = row;
  if (simulated === undefined) return "";
  const isAllOrNone = (hits === 0 || hits === draws) && simulated !== row.exact;
  return isAllOrNone ? t("words.data", { successes: hits ?? 0, trials: draws }) : formatValue(simulated, row, digits);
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
  const verdict = t("results.verdict", { isOrdinary: !!isOrdinary, meaning: ordinaryText(row, digits) });
  return html`<span class="gauge ${isOrdinary ? "" : "unusual"}" title=${verdict}>
    <svg viewBox="0 0 60 14" aria-hidden="true">
      <rect x="12" y="3" width="36" height="8" rx="4" /><path d="M${place(lower === upper ? lower : exact)},1v12" />
      <circle cx=${place(simulated)} cy="7" r="3" />
    </svg><span aria-hidden="true">${isOrdinary ? (row.approximate ? "≈" : "") : "!"}</span>
    <span class="unseen">${verdict}.</span>
  </span>`;
}

/** A row, whose label opens its work. */
class RowLines extends AsyncDirective {
  #isOpen = false;

  render(row: Row, form: Form, digits: number, isSimulated: boolean): TemplateResult {
    const { exact, standardError, reasonId, hidden } = row;
    const label = say(row.label);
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
            : html`<button type="button" title=${t("results.showTheWork")} aria-expanded=${this.#isOpen} @click=${toggle}>${label}</button>`
        }</th>
        <td class="exact">${hidden ? guessField(form, row) : [exact === null ? t("words.none") : formatValue(exact, row, digits), guessBeside(form, row)]}</td>
        ${
          isSimulated
            ? html`<td class="simulated"><span>${simulated}</span> <span class="error">${error}</span></td>
                <td class="gap">${gauge(row, digits)}</td>`
            : nothing
        }
      </tr>
      ${reasonId ? under("reason", say(sayReason(row))) : nothing}
      ${this.#isOpen && !hidden && form.report ? under("", renderWork(row, form.report, simulated)) : nothing}`;
  }
}

const rowLines = directive(RowLines);

export function renderResults({ title, rows }: Results, form: Form, digits: number): TemplateResult {
  const isSimulated = rows.some((row) => row.simulated !== undefined);
  const isAnyUnusual = rows.some((row) => row.isOrdinary === false);
  return html`<div class="scroller" role="group" aria-label=${say(title)}>
      <table class="results">
        <caption class="unseen">${say(title)}</caption>
        <thead>
          <tr>
            <th scope="col" class="words">${t("results.quantity")}</th>
            <th scope="col">${t("label.exact")}</th>
            ${isSimulated ? html`<th scope="col" class="simulated">${t("label.simulatedTitle")}</th><th scope="col" class="gap">${t("results.gap")}</th>` : nothing}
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
            ${t("results.legend")}${isAnyUnusual ? html` <b>${t("results.unusual")}</b>` : nothing}
          </p>`
        : nothing
    }`;
}
