import type { Belief } from "../../../wasm/api/belief.ts";
import { type Code, code, matchCode } from "../../report/code.ts";
import type { Context } from "../../report/context.ts";
import { tex } from "../../report/format.ts";
import { type NamedPrior, rowsOf } from "../../report/named-priors.ts";
import { panel, type Step } from "../../report/panel.ts";
import type { Note, Panel, Results, Row, Table } from "../../report/report.ts";
import { evidenceRow, fromLog, sayKept, shareRow, texFromLog, weighingColumns } from "../../report/weighing.ts";
import { sayBelief, sayData, sayMove } from "../../report/words.ts";
import { Contest } from "./contest.ts";
import { modelsFigure } from "./figure.ts";
import { mixturePanel } from "./mixture.ts";
import { sequencePanel } from "./sequence.ts";

/** The first model against one of the others. */
function oddsRows({ models, beliefs, weights, data, table }: Contest, rival: NamedPrior, index: number): Row[] {
  const suffix = index === 1 ? "" : rival.suffix;
  const logOf = (logs: Float64Array) => 0 - (logs[index] ?? 0);
  const [prior, factor, posterior] = [table.logPriorOdds, table.logBayesFactor, table.logPosteriorOdds].map(logOf) as [
    number,
    number,
    number,
  ];
  const [first, other] = [table.logLikelihood[0] ?? 0, table.logLikelihood[index] ?? 0];
  const row = (id: string, label: string, exact: number, inCode: Code, formula: [string, string]): Row => ({
    id: id + suffix,
    label: models.length > 2 ? `${label}, ${models[0]?.name} to ${rival.name}` : `${label} for ${models[0]?.name}`,
    format: "number",
    ...(Number.isNaN(exact)
      ? { exact: null, reason: "does not exist, because both sides are 0" }
      : { exact, formula, code: [inCode] }),
  });
  const k = index + 1;
  const odds = weights[index] ? `${weights[0]} / ${weights[index]}` : "Inf";
  const log = code`${{ belief: beliefs[0] as Belief, data }} - ${{ belief: rival.belief, data }}`;
  return [
    row("prior-odds", "Prior odds", fromLog(prior), odds, [
      `\\frac{P(M_1)}{P(M_${k})}`,
      `\\frac{${tex(table.prior[0] ?? 0, 6)}}{${tex(table.prior[index] ?? 0, 6)}}`,
    ]),
    row("bayes-factor", "Bayes factor", fromLog(factor), code`exp(${log})`, [
      `\\frac{P(y \\mid M_1)}{P(y \\mid M_${k})}`,
      `\\frac{${texFromLog(first)}}{${texFromLog(other)}}`,
    ]),
    row("posterior-odds", "Posterior odds", fromLog(posterior), code`${odds} * exp(${log})`, [
      "\\text{prior odds} \\times \\text{Bayes factor}",
      `${texFromLog(prior)} \\times ${texFromLog(factor)}`,
    ]),
    {
      ...row("log-bayes-factor", "Log Bayes factor", factor, log, [
        `\\log P(y \\mid M_1) - \\log P(y \\mid M_${k})`,
        `${tex(first, 12)} - (${tex(other, 12)})`,
      ]),
      format: "signed",
    },
  ];
}

/** Each model's evidence and posterior probability beside their simulations, and a note on how those are made. */
function simulated({ context, models, beliefs, weights, data, table }: Contest): [Row[], Note] {
  const { draws, seed } = context.scenario;
  const matchesOf = (among: Belief[], shares: ArrayLike<number>) =>
    context.lab.keepMatches(among, shares, data, { draws, seed });
  const matches = matchesOf(beliefs, weights);
  const evidences = models.flatMap((model, index) => {
    const { belief, suffix } = model;
    const match = Number.isFinite(table.logLikelihood[index]) ? matchesOf([belief], [1]).match : { exact: 0 };
    return rowsOf(model, [evidenceRow(`evidence${suffix}`, "Evidence", belief, data, match, draws)]);
  });
  const listed = (term: (belief: Belief) => Code) =>
    code`c(${beliefs.map((belief, index) => [index ? ", " : "", term(belief)])})`;
  const prior = `c(${weights.join(", ")})`;
  const logs = { name: "log_products", value: code`log(${prior}) + ${listed((belief) => ({ belief, data }))}` };
  const kept = { name: "kept", value: code`${prior} * ${listed((belief) => code`mean(${matchCode(belief, data)})`)}` };
  const codeOf = (k: number): Row["code"] => [
    code`exp(${logs}[${k}] - logsumexp(${logs}))`,
    code`${kept}[${k}] / sum(${kept})`,
  ];
  const shares = models.map(({ name, suffix }, index) =>
    shareRow(`model${suffix}-probability`, `P(${name} | data)`, table, matches, index, codeOf(index + 1)),
  );
  const text =
    "A model’s evidence is the probability that it gave to the data. To simulate the posterior probabilities, " +
    `each draw picks a model, then p, then a count. ${sayKept(matches, draws)}.`;
  return [[...evidences, ...shares], { type: "note", id: "matches", text }];
}

const standIn: Note = {
  type: "note",
  id: "second-model",
  text: "Only one prior is stated, so it is set against the uniform prior.",
  actions: [{ label: "Set it against p = 0.5", changes: { prior2: "point(0.5)" } }],
  given: true,
};

function factorPanel(contest: Contest): Panel {
  const { context, models, data, table } = contest;
  return panel({ id: "models", question: "Which model does the data favour?" }, () => {
    const { text, winner } = contest.verdict(data);
    const say = (column: Float64Array) => context.say(column[winner], "probability");
    const answer =
      data.trials === 0
        ? "With no data, the models keep their prior probabilities."
        : `The data, ${sayData(data)}, ${text}, so the probability of ${models[winner]?.name} ` +
          `${sayMove(say(table.prior), say(table.posterior))}.`;
    const [rows, method] = simulated(contest);
    const odds = models.flatMap((rival, index) => (index > 0 ? oddsRows(contest, rival, index) : []));
    const results = (id: string, title: string, shown: Row[]): Results => ({ type: "results", id, title, rows: shown });
    const isPair = models.length === 2;
    const working: Table = {
      type: "table",
      id: "models-table",
      title: "Bayes’ rule for the models",
      columns: [
        { label: "Model", given: true, values: models.map(({ name }) => name), footer: "Sum" },
        { label: "Belief about p", given: true, values: models.map(({ belief }) => sayBelief(belief)) },
        ...weighingColumns(table, "Evidence"),
      ],
    };
    return {
      answer,
      blocks: [
        modelsFigure(contest, answer),
        results("models-results", "Comparison of the models", isPair ? [...odds, ...rows] : rows),
        models[1]?.suffix === "2" && !context.scenario.prior2 && standIn,
        method,
        working,
        !isPair && results("odds-results", "Odds and Bayes factors", odds),
      ],
    };
  });
}

export function* reportModels(context: Context): Generator<Step, Panel[]> {
  const contest = new Contest(context);
  const first = factorPanel(contest);
  return [first, ...(yield* sequencePanel(contest)), mixturePanel(contest)];
}
