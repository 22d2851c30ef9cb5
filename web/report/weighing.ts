import type { Belief } from "../../wasm/api/belief.ts";
import type { Data } from "../../wasm/api/lab.ts";
import type { Comparison } from "../../wasm/api/quantity.ts";
import type { Matches } from "../../wasm/api/simulation.ts";
import type { BayesTable } from "../../wasm/api/updating.ts";
import { code, matchCode } from "./code.ts";
import { tex } from "./format.ts";
import type { Column, Row, Table } from "./report.ts";
import { counted, isDiscrete, sayBelief, sayData, soleCurve } from "./words.ts";

// Bayes' rule over a list of alternatives, whether those are values of p or whole models.

/** Beyond this logarithm, a number is too large or too small to be shown. */
export const farLog = 690;

/** The number with this logarithm, which is 0 or infinite only if the logarithm is. */
export const fromLog = (log: number): number =>
  Number.isFinite(log) ? Math.min(Math.max(Math.exp(log), Number.MIN_VALUE), Number.MAX_VALUE) : Math.exp(log);

/** Prior, likelihood, product and posterior with their sums. The middle two turn to logarithms when all are tiny. */
export function weighingColumns(table: BayesTable, likelihood: string): [Column, Column, Column, Column] {
  const inLogs = table.logSum < -farLog;
  const column = (label: string, logs: Float64Array): Column =>
    inLogs
      ? { label: `Log ${label.toLowerCase()}`, format: "signed", values: logs }
      : { label, values: logs.map(fromLog) };
  return [
    { label: "Prior", format: "probability", given: true, values: table.prior, footer: 1 },
    column(likelihood, table.logLikelihood),
    { ...column("Product", table.logProduct), footer: inLogs ? table.logSum : fromLog(table.logSum) },
    { label: "Posterior", format: "probability", values: table.posterior, footer: 1 },
  ];
}

const partNames = ({ components }: Belief): string[] => components.map((part) => sayBelief({ components: [part] }));

/** What the data does to each component of a prior. */
export function partsTable(id: string, title: string, prior: Belief, posterior: Belief): Table {
  const weights = ({ components }: Belief) => components.map(({ weight }) => weight);
  return {
    type: "table",
    id,
    title,
    columns: [
      { label: "Prior part", given: true, values: partNames(prior) },
      ...(isDiscrete(prior) ? [] : [{ label: "Posterior part", values: partNames(posterior) }]),
      { label: "Prior weight", format: "probability", given: true, values: weights(prior) },
      { label: "Posterior weight", format: "probability", values: weights(posterior) },
    ],
    folded: prior.components.length > 21,
  };
}

const mostTerms = 6;

/** The probability of the data under a prior. */
export function evidenceFormula(prior: Belief, { successes, trials }: Data): [string, string] {
  const [y, failures] = [successes, trials - successes];
  const averaged = (a: number, b: number) =>
    `\\frac{B(${tex(a)} + ${y}, ${tex(b)} + ${failures})}{B(${tex(a)}, ${tex(b)})}`;
  const terms = prior.components.slice(0, mostTerms).map((part) => {
    const term = "p" in part ? `${tex(part.p)}^{${y}} (1 - ${tex(part.p)})^{${failures}}` : averaged(part.a, part.b);
    return `${prior.components.length > 1 ? `${tex(part.weight, 6)} \\times ` : ""}\\binom{${trials}}{${y}} ${term}`;
  });
  if (prior.components.length > mostTerms) terms.push("\\cdots");
  const symbols = soleCurve(prior)
    ? "\\frac{B(a + y, b + n - y)}{B(a, b)}"
    : isDiscrete(prior)
      ? "\\sum_k w_k p_k^y (1 - p_k)^{n - y}"
      : "\\int p^y (1 - p)^{n - y} \\pi(p) dp";
  return [`\\binom{n}{y} ${symbols}`, terms.join(" + ")];
}

/** The probability of the data, beside the share of draws that match it. */
export const evidenceRow = (
  id: string,
  label: string,
  prior: Belief,
  data: Data,
  match: Comparison,
  draws: number,
): Row => ({
  id,
  label,
  ...match,
  format: "probability",
  draws,
  formula: evidenceFormula(prior, data),
  code: [code`exp(${{ belief: prior, data }})`, code`mean(${matchCode(prior, data)})`],
  recipe: `Draw p from the prior, then a count from p, and take the share of draws that give ${sayData(data)}.`,
});

/** The posterior probability of one alternative, beside its share of the kept draws if there are any. */
export function shareRow(
  id: string,
  label: string,
  table: BayesTable,
  matches: Matches,
  index: number,
  inCode: Row["code"],
): Row {
  const [prior = 0, log = 0, exact = 0] = [table.prior[index], table.logLikelihood[index], table.posterior[index]];
  const share = matches.shares?.[index];
  return {
    id,
    label,
    exact,
    format: "probability",
    code: inCode,
    kept: { match: matches.match.exact ?? 0, posterior: exact, draws: matches.draws },
    recipe: "Draw from the prior, then a count. Keep the draws that match the data, and take this one’s share of them.",
    formula: [
      "\\frac{\\text{prior} \\times \\text{likelihood}}{\\text{sum of the products}}",
      `\\frac{${tex(prior, 6)} \\times ${texFromLog(log)}}{${texFromLog(table.logSum)}}`,
    ],
    ...(share && { ...share, draws: matches.totalKept }),
  };
}

export const texFromLog = (log: number): string =>
  Number.isFinite(log) && Math.abs(log) > farLog ? `e^{${tex(log, 15)}}` : tex(Math.exp(log), 6);

/** "Of 1,000 draws, 97 match the data and are kept" */
export const sayKept = ({ totalKept }: Matches, draws: number): string =>
  totalKept === 0
    ? `Of ${counted(draws, "draw")}, none matches the data, so none is kept`
    : `Of ${counted(draws, "draw")}, ${counted(totalKept, "matches", "match")} the data and ${totalKept === 1 ? "is" : "are"} kept`;
