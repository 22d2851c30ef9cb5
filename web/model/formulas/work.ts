import { inSymbols, withNumbers } from "../expression/expand.ts";
import type { Expression } from "../expression/tree.ts";
import type { Report, Row } from "../report/report.ts";
import { rowFormulas } from "./rows.ts";
import { Scope } from "./scope.ts";

/** A row's formula in symbols and then in numbers. A value that was stated has none. */
export function stepsOf(row: Row, report: Report): Expression[] {
  const formula = row.exact === null ? undefined : rowFormulas(new Scope(report), { ...row, draws: 0 })?.exact;
  return formula === undefined
    ? []
    : [inSymbols(formula), withNumbers(formula)].filter((step) => typeof step !== "number");
}
