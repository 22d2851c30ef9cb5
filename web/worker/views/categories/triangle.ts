import { roundTo } from "../../../../messages/numbers.ts";
import { allOf, commas, m, plain } from "../../../../messages/text.ts";
import type { Figure, Mark } from "../../../model/report/figure.ts";
import { sayDirichlet } from "../../../model/report/recipe.ts";
import type { Column, Panel } from "../../../model/report/report.ts";
import { type Stage, sayDraws, stageNames } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { panel } from "../../report/panel.ts";
import { maxCloudDraws } from "../../report/plots.ts";
import type { Model } from "./model.ts";
import { shareOf } from "./shares.ts";

const height = Math.sqrt(3) / 2;
const gap = [Number.NaN, Number.NaN];

/** The least share of each category that the picture shows. Those above 0 pick out a smaller triangle to enlarge. */
function floorsOf({ lab }: Context, alpha: number[]): number[] {
  const floors = alpha.map((_, category) => lab.quantile(lab.marginal(alpha, category), 1e-4));
  const side = floors.reduce((rest, floor) => rest - floor, 1);
  if (side > 0.25) return [0, 0, 0];
  const step = 10 ** Math.floor(Math.log10(side / 3));
  return floors.map((floor) => roundTo(Math.floor(floor / step) * step, 15));
}

function triangleFigure(context: Context, model: Model, stage: Stage): Figure {
  const { lab, scenario } = context;
  const alpha = model[stage];
  const [first = 0, second = 0, third = 0] = floorsOf(context, alpha);
  const side = 1 - first - second - third;
  // The first category's corner is on top and the second's on the left.
  const placeAll = (firsts: ArrayLike<number>, seconds: ArrayLike<number>) => {
    const [x, y] = [new Float64Array(firsts.length), new Float64Array(firsts.length)];
    for (let index = 0; index < x.length; index++) {
      const up = ((firsts[index] as number) - first) / side;
      x[index] = 1 - up / 2 - ((seconds[index] as number) - second) / side;
      y[index] = up * height;
    }
    return { x, y };
  };
  const place = (pairs: number[]) =>
    placeAll(
      pairs.filter((_, index) => index % 2 === 0),
      pairs.filter((_, index) => index % 2 === 1),
    );

  const bands = lab.densityBands(alpha);
  const run = { draws: Math.min(context.draws, maxCloudDraws), seed: scenario.seed };
  const shares = alpha.map((_, category) => (run.draws > 0 ? lab.sample(shareOf(alpha, category), run) : []));
  const draws = placeAll(shares[0] ?? [], shares[1] ?? []);
  const guide = { role: "guide", given: true } as const;
  const [top = "", left = "", right = ""] = model.names;
  const corner = { kind: "text", role: "data" } as const;
  const middle = [1 / 3, 1 / 3];
  const borders = [0.5, 0.5, ...middle, 0.5, 0, ...gap, ...middle, 0, 0.5];
  const floors = commas([first, second, third].map((floor) => plain(floor)));
  const means = alpha.map((_, category) => lab.summary(lab.marginal(alpha, category)).mean);
  const marks: (Mark | false)[] = [
    ...bands.map(({ polygons }): Mark => {
      return { kind: "region", ...place(polygons.flatMap((polygon) => [...polygon, ...gap])), role: stage };
    }),
    run.draws > 0 && { kind: "cloud", ...draws, role: "data", simulated: true, fine: true, label: sayDraws(run.draws) },
    side === 1 && { kind: "line", ...place(borders), ...guide },
    { kind: "line", x: [0, 1, 0.5, 0], y: [0, 0, height, 0], role: "data" },
    // Tiny shapes crowd the density and the draws into a corner, where only this still shows.
    { kind: "dots", ...place(means.slice(0, 2)), role: stage },
    scenario.shares?.length === 3 && {
      kind: "dots",
      ...place(scenario.shares.slice(0, 2)),
      role: "event",
      given: side === 1,
    },
    side < 1 && { kind: "text", x: 0.5, y: -0.13, text: m("categories.enlarged", { floors }), role: "guide" },
    { ...corner, x: 0.5, y: height + 0.05, text: top },
    { ...corner, x: 0, y: -0.06, text: left, anchor: "start" },
    { ...corner, x: 1, y: -0.06, text: right, anchor: "end" },
  ];
  const levels = commas(bands.map(({ density }) => plain(density, 2)));
  const name = stageNames[stage];
  return {
    type: "figure",
    id: `${stage}-triangle`,
    size: "square",
    title: m("categories.triangle", { stage }),
    description: m("categories.shading", { stage, belief: sayDirichlet(alpha), levels }),
    x: { label: "", domain: [-0.04, 1.04], bare: true },
    y: { label: name, domain: [-0.14, 0.94], bare: true },
    marks: marks.filter((mark) => !!mark),
    given: stage === "prior",
    columns:
      run.draws > 0
        ? [
            {
              label: m("categories.draw"),
              values: Array.from(draws.x, (_, index) => index + 1),
              format: "plain",
              simulated: true,
            },
            ...model.names.map(
              (label, category): Column => ({
                label,
                values: shares[category] ?? [],
                format: "proportion",
                simulated: true,
              }),
            ),
          ]
        : [
            { label: m("categories.category"), values: model.names, given: true },
            { label: m("row.mean"), values: means },
          ],
  };
}

export function trianglePanel(context: Context, model: Model): Panel {
  return panel({ id: "triangle", question: m("categories.triangleQuestion"), half: true }, () => {
    const counts = allOf(model.counts.map((count) => plain(count)));
    // The posterior first, whose draws the core still has.
    const figures = [triangleFigure(context, model, "posterior"), triangleFigure(context, model, "prior")];
    const text = m("categories.triangleKey", { isTyped: !!context.scenario.shares });
    return {
      answer: model.counts.some((count) => count > 0)
        ? m("categories.updated", {
            counts,
            prior: sayDirichlet(model.prior),
            posterior: sayDirichlet(model.posterior),
          })
        : m("categories.noCounts", { prior: sayDirichlet(model.prior) }),
      blocks: [...figures.toReversed(), { type: "note", id: "triangle-note", text, given: true }],
    };
  });
}
