import { html, nothing, type TemplateResult } from "lit";
import { disclosure } from "../display/disclosure.ts";
import { formatValue } from "../report/format.ts";
import type { Report, Row, Update } from "../report/report.ts";
import { derivationOf } from "./derivation.ts";
import { glossOf, stepsOf } from "./formula.ts";
import { mathml } from "./mathml.ts";
import { firstDrawsOf, recipeOf } from "./recipe.ts";

const lines = (formulas: string[]) => formulas.map((formula) => html`<p class="formula">${mathml(formula)}</p>`);

export const workArea = (name: string, content: unknown): TemplateResult =>
  html`<div class="work scroller" role="group" aria-label=${name} tabindex="0">${content}</div>`;

export const renderDerivation = (update: Update): unknown =>
  derivationOf(update).map(([reason, formulas]) => html`<p class="aside">${reason}</p>${lines(formulas)}`);

/** The updates that a row rests on. */
function updatesOf({ id, source }: Row, { updates }: Report): Update[] {
  if (!source) return updates.length === 1 && !id.startsWith("prior") ? updates : [];
  return updates.filter(({ posterior }) => Object.values(source.subject).includes(posterior));
}

/** What "at least 95% of runs" give. */
export const ordinaryText = (row: Row, digits: number): string =>
  row.ordinary
    ? `${row.approximate ? "about" : "at least"} 95% of runs give ${row.ordinary.map((end) => formatValue(end, row, digits)).join(" to ")}`
    : "";

/** How a row's exact and simulated values come about. All of its numbers are the report's. */
export function renderWork(row: Row, report: Report, simulated: string): TemplateResult {
  const { digits, seed } = report.scenario;
  const steps = stepsOf(row, report.rows);
  // A definition in words may hold an equals sign of its own.
  const equals = /^\\text\{(the|an|its|where) /.test(steps[0] ?? "") ? "\\text{That is, }" : "=";
  const gloss = glossOf(steps[0] ?? "", row.source?.subject);
  const ordinary = ordinaryText(row, digits);
  const answer = row.exact === null ? "" : formatValue(row.exact, row, digits);
  const updates = updatesOf(row, report);
  return workArea(
    `Work for ${row.label}`,
    html`
    ${lines(steps.map((step, index) => (index > 0 ? `${equals} ${step}` : step)))}
    <p class="formula">${answer ? html`${steps.length > 0 ? (equals === "=" ? "\u2009= " : "It is ") : "As stated: "}<b>${answer}</b>` : `${row.label} ${row.reason ?? "does not exist"}.`}</p>
    ${gloss ? html`<p class="aside">${mathml(gloss)}</p>` : nothing}
    ${updates.map((update, index) =>
      disclosure(`Derivation of ${updates.length > 1 ? `posterior ${index + 1}` : "the posterior"}`, () =>
        renderDerivation(update),
      ),
    )}
    ${
      simulated
        ? html`<p class="recipe">${recipeOf(row)} Seed ${seed} gives <b>${simulated}</b>${ordinary && `; ${ordinary}`}.</p>
            <p class="aside">${firstDrawsOf(row, digits)}</p>`
        : nothing
    }
  `,
  );
}
