import { allOf, m, percent, sentences } from "../../../../messages/text.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Figure, Mark, Span } from "../../../model/report/figure.ts";
import { aChance, sayPercent } from "../../../model/report/percentages.ts";
import type { Block, Panel, RowSubject } from "../../../model/report/report.ts";
import { withSubscript } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { lineOf, namedInterval } from "../../report/lines.ts";
import { intervalQuestions, labelledFor, type Measured, meanQuestion, measure } from "../../report/measure.ts";
import { panel } from "../../report/panel.ts";
import { plotAxes, plotMarks } from "../../report/plots.ts";
import { lanesOf } from "./lanes.ts";
import { type Model, sayUneven } from "./model.ts";

/** With more categories, the figure alone gives the overview. */
const maxLines = 4;

export const shareOf = (alpha: number[], category: number): RowSubject => ({ kind: "share", alpha, category });

export function measureShare(context: Context, model: Model, category: number): Measured {
  const questions = [meanQuestion, ...intervalQuestions({ level: context.scenario.level })].map((question) =>
    labelledFor(model.names[category] ?? "", question),
  );
  const subject = shareOf(model[model.stage], category);
  return measure(context, subject, questions, {
    prefix: `share-${category + 1}`,
    plot: true,
    owner: model.names[category],
  });
}

function marginalFigure(context: Context, model: Model, { plot, row }: Measured, category: number): Figure {
  const curve = sayBelief(context.lab.marginal(model[model.stage], category));
  const { x, y } = plotAxes([plot], m("categories.shareAxis", { symbol: withSubscript("θ", category + 1) }));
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
    description: m("categories.marginal", { curve, mean: context.say(row("mean")) }),
    x,
    y: { ...y, domain: [0, top] },
    marks: [...plotMarks(plot, { role: model.stage }), name],
  };
}

const updateTable = (context: Context, model: Model): Block => ({
  type: "table",
  id: "alpha-table",
  title: m("categories.eachCountAdded"),
  folded: true,
  columns: [
    { label: m("categories.category"), values: model.names, given: true },
    { label: m("categories.prior"), values: model.prior, format: "plain", given: true },
    { label: m("categories.countColumn"), values: model.counts, format: "plain", given: true },
    { label: m("categories.posterior"), values: model.posterior, format: "plain" },
    {
      label: m("categories.posteriorShare"),
      values: model.names.map((_, category) => sayBelief(context.lab.marginal(model.posterior, category))),
    },
  ],
});

export function sharesPanel(context: Context, model: Model, shares: Measured[]): Panel {
  const { level } = context.scenario;
  const { draws } = context;
  const question = m("categories.shares", { stage: model.stage });
  return panel({ id: "shares", question, half: true }, () => {
    const lanes = shares.map(({ row }) => {
      const ends = (key: "exact" | "simulated") => ["lower", "upper"].map((id) => row(id)?.[key] ?? 0) as Span;
      return { dot: row("mean")?.exact ?? 0, exact: ends("exact"), simulated: ends("simulated") };
    });
    const ranked = shares
      .map(({ row }, category) => ({ mean: row("mean"), name: model.names[category] ?? "" }))
      .sort((one, other) => (other.mean?.exact ?? 0) - (one.mean?.exact ?? 0));
    const means = ranked
      .slice(0, 4)
      .map(({ mean, name }) => m("words.valueFor", { value: sayPercent(mean?.exact ?? 0), name }));
    const answer = m("categories.means", { isCut: ranked.length > 4, stage: model.stage, means: allOf(means) });

    const ends = shares.flatMap(({ plot }) => plot.domain);
    const axis = m("categories.lanes", { level: percent(level) });
    const overview: Figure = {
      type: "figure",
      id: "shares-figure",
      title: m("categories.everyShare", { draws }),
      description: answer,
      ...lanesOf(
        model,
        lanes,
        { label: axis, domain: [Math.min(...ends), Math.max(...ends)], unfitted: [0, 1] },
        draws,
      ),
    };
    const lines = shares.flatMap((share, category) => namedInterval(model.names[category] ?? "", share, level));
    const figures = shares.map((share, category) => marginalFigure(context, model, share, category));
    return {
      answer,
      blocks: [
        overview,
        { type: "gallery", id: "marginals", title: m("categories.marginals"), figures, folded: true },
        {
          type: "results",
          id: "shares-results",
          title: m("categories.eachShare"),
          rows: shares.flatMap(({ rows }) => rows),
          ...(shares.length > maxLines ? { folded: true } : { lines }),
        },
        updateTable(context, model),
      ],
    };
  });
}

export function leaderPanel(context: Context, model: Model): Panel {
  const { draws } = context;
  return panel({ id: "leader", question: m("categories.leader", { stage: model.stage }), half: true }, () => {
    const questions = model.names.map((name, category) => ({
      id: String(category + 1),
      label: m("row.leads", { name }),
      quantity: { kind: "probability" as const, event: { atLeast: category, atMost: category } },
    }));
    const { rows } = measure(context, { kind: "leader", alpha: model[model.stage] }, questions, { prefix: "leader" });
    const alpha = model[model.stage];
    const largest = Math.max(...alpha);
    const likeliest = model.names.filter((_, category) => alpha[category] === largest);
    const lead = rows[alpha.indexOf(largest)];
    const chance = aChance(lead);
    const answer =
      likeliest.length === 1
        ? m("categories.likeliest", { name: likeliest[0] ?? "", chance, isSure: (lead?.exact ?? 0) >= 0.95 })
        : m("categories.tied", {
            names: likeliest.length > 3 ? m("categories.count", { count: likeliest.length }) : allOf(likeliest),
            chance,
          });
    const lanes = rows.map(({ exact, simulated = 0 }) => ({ dot: exact ?? 0, simulated: [0, simulated] as Span }));
    const figure: Figure = {
      type: "figure",
      id: "leader-figure",

      title: m("categories.leaderTitle"),
      description: answer,
      ...lanesOf(model, lanes, { label: m("categories.leadAxis"), domain: [0, 1] }, draws),
    };
    return {
      answer: sentences(answer, sayUneven(model)),
      blocks: [
        figure,
        {
          type: "results",
          id: "leader-results",
          title: figure.title,
          rows,
          folded: rows.length > maxLines,
          lines: rows.length > maxLines ? undefined : rows.flatMap((row) => lineOf(row) || []),
        },
      ],
    };
  });
}
