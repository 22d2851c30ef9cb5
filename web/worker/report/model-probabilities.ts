import { withinDoubles } from "../../../messages/numbers.ts";
import { inside, m, type Text } from "../../../messages/text.ts";
import type { Belief } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import type { Comparison } from "../../../wasm/api/quantity.ts";
import type { Matches } from "../../../wasm/api/simulation.ts";
import type { BayesTable } from "../../../wasm/api/updating.ts";
import { isDiscrete, withoutRepeats } from "../../model/families/point.ts";
import { sayBelief } from "../../model/families/prior.ts";
import { type BayesTableRow, type Formula, farLog } from "../../model/report/formula.ts";
import type { Column, Row, Table } from "../../model/report/report.ts";
import { sayData } from "../../model/report/words.ts";
import type { Context } from "./context.ts";

// Bayes' rule over a list of alternatives, whether those are values of p or whole models.

/** The number with this logarithm, which is 0 or infinite only if the logarithm is. */
export const fromLog = (log: number): number => withinDoubles(Math.exp(log), log);

/** Prior, likelihood, product and posterior with their sums. The middle two turn to logarithms when all are tiny. */
export function probabilityColumns(table: BayesTable, likelihood: Text): [Column, Column, Column, Column] {
  const inLogs = table.logSum < -farLog;
  const column = (label: Text, logs: Float64Array): Column =>
    inLogs
      ? { label: m("bayes.log", { label: inside(label) }), format: "signed", values: logs }
      : { label, values: logs.map(fromLog) };
  return [
    { label: m("words.prior"), format: "probability", given: true, values: table.prior, footer: 1 },
    column(likelihood, table.logLikelihood),
    { ...column(m("bayes.product"), table.logProduct), footer: inLogs ? table.logSum : fromLog(table.logSum) },
    { label: m("words.posterior"), format: "probability", values: table.posterior, footer: 1 },
  ];
}

const partNames = ({ components }: Belief): Text[] => components.map((part) => sayBelief({ components: [part] }));

/** What the data does to each component of a prior. */
export function partsTable({ lab }: Context, id: string, title: Text, stated: Belief, updated: Belief): Table {
  const [prior, posterior] = [withoutRepeats(lab, stated), withoutRepeats(lab, updated)];
  const weights = ({ components }: Belief) => components.map(({ weight }) => weight);
  return {
    type: "table",
    id,
    title,
    columns: [
      { label: m("bayes.priorPart"), given: true, values: partNames(prior) },
      ...(isDiscrete(prior) ? [] : [{ label: m("bayes.posteriorPart"), values: partNames(posterior) }]),
      { label: m("bayes.priorWeight"), format: "probability", given: true, values: weights(prior) },
      { label: m("bayes.posteriorWeight"), format: "probability", values: weights(posterior) },
    ],
  };
}

/** The probability of the data, beside the share of draws that match it. */
export const evidenceRow = (
  id: string,
  label: Text,
  prior: Belief,
  data: Data,
  match: Comparison,
  draws: number,
): Row => ({
  id,
  label,
  ...match,
  format: "probability",
  formula: { kind: "evidence", prior, data },
  ...(draws > 0 && { draws, recipe: m("recipe.evidence", { data: sayData(data) }) }),
});

/** The posterior probability of one alternative, beside its share of the kept draws if there are any. */
export function shareRow(
  id: string,
  label: Text,
  table: BayesTable,
  matches: Matches | undefined,
  index: number,
  formulaOf: (row: BayesTableRow) => Formula,
): Row {
  const [prior = 0, logLikelihood = 0, exact = 0] = [
    table.prior[index],
    table.logLikelihood[index],
    table.posterior[index],
  ];
  const share = matches?.shares?.[index];
  return {
    id,
    label,
    exact,
    format: "probability",
    ...(matches && {
      kept: { match: matches.match.exact ?? 0, posterior: exact, draws: matches.draws },
      recipe: m("recipe.kept"),
    }),
    formula: formulaOf({ prior, logLikelihood, logSum: table.logSum }),
    ...(share && { ...share, draws: matches?.totalKept }),
  };
}

/** "Of 1,000 draws, 97 match the data and are kept" */
export const sayKept = ({ totalKept }: Matches, draws: number): Text => m("bayes.kept", { draws, totalKept });
