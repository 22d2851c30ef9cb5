import type { Subject } from "../../../wasm/api/subject.ts";
import type { Context } from "../../report/context.ts";
import { subscripted } from "../../report/contrast.ts";
import type { Figure, Mark, Span } from "../../report/figure.ts";
import { formatPercent } from "../../report/format.ts";
import { intervalQuestions, type Measured, meanQuestion, measure } from "../../report/measure.ts";
import { panel } from "../../report/panel.ts";
import { plotAxes, plotMarks } from "../../report/plots.ts";
import type { Panel, Table } from "../../report/report.ts";
import { counted, listed, sayBelief } from "../../report/words.ts";
import { lanesOf } from "./lanes.ts";
import { type Model, sayStage, sayUneven } from "./model.ts";

export const shareOf = (alpha: number[], category: number): Subject => ({ kind: "share", alpha, category });

export function measureShare(context: Context, model: Model, category: number): Measured {
  const questions = [meanQuestion, ...intervalQuestions({ level: context.scenario.level })].map((question) => ({
    ...question,
    label: `${model.names[category]}: ${question.label.toLowerCase()}`,
  }));
  const subject = shareOf(model[model.stage], category);
  return measure(context, subject, questions, { prefix: `share-${category + 1}`, plot: true });
}

function marginalFigure(context: Context, model: Model, { plot, row }: Measured, category: number): Figure {
  const curve = sayBelief(context.lab.marginal(model[model.stage], category));
  const { x, y } = plotAxes([plot], `Share ${subscripted("θ", category + 1)}`);
  // So small a figure has no room for the curve's name beside it.
  const top = 1.1 * y.domain[1];
  const name: Mark = {
    kind: "text",
    x: (x.domain[0] + x.domain[1]) / 2,
    y: 0.95 * top,
    text: curve,
    role: model.stage,
  };
  return {
    type: "figure",
    id: `share-${category + 1}-figure`,
    size: "small",
    title: model.names[category] ?? "",
    description: `Its share is ${curve}, with mean ${context.say(row("mean"))}.`,
    x,
    y: { ...y, domain: [0, top] },
    marks: [...plotMarks(plot, { role: model.stage }), name],
  };
}

const updateTable = (context: Context, model: Model): Table => ({
  type: "table",
  id: "alpha-table",
  title: "Each count is added to its α",
  folded: true,
  columns: [
    { label: "Category", values: model.names, given: true },
    { label: "Prior α", values: model.prior, format: "plain", given: true },
    { label: "Count", values: model.counts, format: "plain", given: true },
    { label: "Posterior α", values: model.posterior, format: "plain" },
    {
      label: "Posterior of its share",
      values: model.names.map((_, category) => sayBelief(context.lab.marginal(model.posterior, category))),
    },
  ],
});

export function sharesPanel(context: Context, model: Model, shares: Measured[]): Panel {
  const { level, draws } = context.scenario;
  const question = `What is each category’s share${sayStage(model)}?`;
  return panel({ id: "shares", question }, () => {
    const lanes = shares.map(({ row }) => {
      const ends = (key: "exact" | "simulated") => ["lower", "upper"].map((id) => row(id)?.[key] ?? 0) as Span;
      return { dot: row("mean")?.exact ?? 0, exact: ends("exact"), simulated: ends("simulated") };
    });
    const ranked = shares
      .map(({ row }, category) => ({ mean: row("mean"), name: model.names[category] }))
      .sort((one, other) => (other.mean?.exact ?? 0) - (one.mean?.exact ?? 0));
    const means = ranked.slice(0, 4).map(({ mean, name }) => `${context.say(mean)} for ${name}`);
    const answer = `The ${ranked.length > 4 ? "largest " : ""}${model.stage} means are ${listed(means)}.`;

    const ends = shares.flatMap(({ plot }) => plot.domain);
    const axis = `Share: mean and ${formatPercent(level)} interval`;
    const overview: Figure = {
      type: "figure",
      id: "shares-figure",
      title: `Every share, exact and from ${counted(draws, "draw")}`,
      description: answer,
      ...lanesOf(
        model,
        lanes,
        { label: axis, domain: [Math.min(...ends), Math.max(...ends)], unfitted: [0, 1] },
        draws,
      ),
    };
    const figures = shares.map((share, category) => marginalFigure(context, model, share, category));
    return {
      answer: answer + sayUneven(model),
      blocks: [
        shares.length !== 3 && overview,
        { type: "gallery", id: "marginals", title: "Each share’s exact curve over its draws", figures },
        { type: "results", id: "shares-results", title: "Each share", rows: shares.flatMap(({ rows }) => rows) },
        updateTable(context, model),
      ],
    };
  });
}

export function leaderPanel(context: Context, model: Model): Panel {
  const { draws } = context.scenario;
  return panel({ id: "leader", question: `Which category has the largest share${sayStage(model)}?` }, () => {
    const questions = model.names.map((name, category) => ({
      id: String(category + 1),
      label: `P(${name} leads)`,
      quantity: { kind: "probability" as const, event: { atLeast: category, atMost: category } },
    }));
    const { rows } = measure(context, { kind: "leader", alpha: model[model.stage] }, questions, { prefix: "leader" });
    const alpha = model[model.stage];
    const largest = Math.max(...alpha);
    const likeliest = model.names.filter((_, category) => alpha[category] === largest);
    const chance = context.say(rows[alpha.indexOf(largest)]);
    const answer =
      likeliest.length === 1
        ? `${likeliest[0]} is the likeliest to lead, with probability ${chance}.`
        : `${likeliest.length > 3 ? `${likeliest.length} categories` : listed(likeliest)} each lead with probability ${chance}.`;
    const lanes = rows.map(({ exact, simulated = 0 }) => ({ dot: exact ?? 0, simulated: [0, simulated] as Span }));
    const figure: Figure = {
      type: "figure",
      id: "leader-figure",
      ...(lanes.length <= 6 && { size: "small" }),
      title: "Each category’s chance of leading",
      description: answer,
      ...lanesOf(model, lanes, { label: "Probability", domain: [0, 1] }, draws),
    };
    return {
      answer: answer + sayUneven(model),
      blocks: [figure, { type: "results", id: "leader-results", title: figure.title, rows }],
    };
  });
}
