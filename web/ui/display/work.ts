import { html, nothing, type TemplateResult } from "lit";
import { formatValue } from "../../../messages/numbers.ts";
import { m, sentences, styled, type Text } from "../../../messages/text.ts";
import type { Translator } from "../../../messages/translator.ts";
import { MathPrinter, withSymbol } from "../../model/expression/mathml.ts";
import { sign, symbols } from "../../model/expression/notation.ts";
import type { MathNode } from "../../model/expression/tree.ts";
import { derivationOf } from "../../model/formulas/derivation.ts";
import { stepsOf } from "../../model/formulas/work.ts";
import { firstDrawsOf, recipeOf } from "../../model/report/recipe.ts";
import type { Report, Row, Update } from "../../model/report/report.ts";
import { sayOrdinary, sayReason } from "../../model/report/words.ts";
import { disclosure } from "../widgets/disclosure.ts";
import { rich, say, t } from "../widgets/language.ts";
import { mathml } from "./math.ts";

const lineOf = (nodes: MathNode[], { symbol }: Translator) =>
  html`<p class="formula">${mathml(withSymbol(nodes, symbol))}</p>`;

export const workArea = (name: Text, content: unknown): TemplateResult =>
  html`<div class="work scroller" role="group" aria-label=${say(name)} tabindex="0">${content}</div>`;

export function renderDerivation(update: Update, translator: Translator): unknown {
  const printer = new MathPrinter(translator);
  return derivationOf(update).map(({ reason, lines }) => [
    html`<p class="aside">${translator.say(reason)}</p>`,
    lines.map(([start, formula]) => lineOf([...symbols(start), ...printer.print(formula)], translator)),
  ]);
}

/** The updates that a row rests on. */
function updatesOf({ id, source }: Row, { updates }: Report): Update[] {
  if (!source) return updates.length === 1 && !id.startsWith("prior") ? updates : [];
  return updates.filter(({ posterior }) => Object.values(source.subject).includes(posterior));
}

/** What "at least 95% of runs" give. */
export function ordinaryText(row: Row, digits: number): string {
  if (!row.ordinary) return "";
  const [lower, upper] = row.ordinary;
  return say(
    sayOrdinary(
      m("words.range", { lower: styled(lower, row, digits), upper: styled(upper, row, digits) }),
      !!row.approximate,
    ),
  );
}

/** How a row's exact and simulated values come about. All of its numbers are the report's. */
export function renderWork(row: Row, report: Report, simulated: string, translator: Translator): TemplateResult {
  const { say } = translator;
  const line = (nodes: MathNode[]) => lineOf(nodes, translator);
  const { digits, seed } = report.scenario;
  const printer = new MathPrinter(translator);
  const steps = stepsOf(row, report);
  const [first, second] = steps.map((step) => printer.print(step));
  // A definition in words may hold an equals sign of its own.
  const isInWords = typeof steps[0] === "object" && steps[0].kind === "words";
  const restated: MathNode[] = isInWords ? [["mtext", t("work.thatIs")]] : [sign("=")];
  const value = html`<b>${row.exact === null ? "" : formatValue(row.exact, row, digits)}</b>`;
  const answer = !first
    ? rich("work.asStated", { value })
    : isInWords
      ? rich("work.itIs", { value })
      : html`\u2009= ${value}`;
  const ordinary = ordinaryText(row, digits);
  const updates = updatesOf(row, report);
  return workArea(
    say(m("work.title", { label: row.label })),
    html`
      ${first ? line(first) : nothing}
      ${second && JSON.stringify(second) !== JSON.stringify(first) ? line([...restated, ...second]) : nothing}
      <p class="formula">${row.exact === null ? say(sayReason(row)) : answer}</p>
      ${printer.glosses.size > 0 ? html`<p class="aside">${say(sentences(...[...printer.glosses].map((message) => ({ message }))))}</p>` : nothing}
      ${updates.map((update, index) =>
        disclosure(t("work.derivation", { isAlone: updates.length === 1, number: index + 1 }), () =>
          renderDerivation(update, translator),
        ),
      )}
      ${
        simulated
          ? html`<p class="recipe">${say(recipeOf(row))} ${rich("work.seed", { seed, value: html`<b>${simulated}</b>`, hasRange: String(!!ordinary), ordinary })}</p>
            <p class="aside">${say(firstDrawsOf(row, digits))}</p>`
          : nothing
      }
    `,
  );
}
