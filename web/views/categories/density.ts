import { code } from "../../report/code.ts";
import { blaming, type Context } from "../../report/context.ts";
import { formatPlain, tex, withinDoubles } from "../../report/format.ts";
import { panel } from "../../report/panel.ts";
import type { Panel, Row, Table } from "../../report/report.ts";
import type { Model, Stage } from "./model.ts";
import { shareOf } from "./shares.ts";

const mostListedDraws = 100;
const symbols = "\\frac{\\Gamma(\\sum \\alpha_i)}{\\prod \\Gamma(\\alpha_i)} \\prod \\theta_i^{\\alpha_i - 1}";

function densityRow(context: Context, model: Model, stage: Stage, shares: number[]): Row {
  const alpha = model[stage];
  const { value, log } = blaming("shares", () => context.lab.jointDensity(alpha, shares));
  const shapes = alpha.map((shape) => tex(shape));
  const gammas = shapes.map((shape) => `\\Gamma(${shape})`).join(" ");
  const powers = shares.map((share, index) => `(${tex(share, 6)})^{${shapes[index]} - 1}`).join(" ");
  return {
    id: `${stage}-density`,
    label: `${stage === "prior" ? "Prior" : "Posterior"} density`,
    exact: withinDoubles(value, log),
    format: "number",
    // Shares sum to 1, so the gamma densities bring a factor of 1/e.
    code: [code`exp(lgamma(sum(${{ alpha }})) + 1 + sum(dgamma(c(${shares.join(", ")}), ${{ alpha }}, log = TRUE)))`],
    formula: [symbols, `\\frac{\\Gamma(${shapes.join(" + ")})}{${gammas}} ${powers}`],
  };
}

function drawsTable({ lab, scenario }: Context, model: Model): Table {
  const run = { draws: Math.min(scenario.draws, mostListedDraws), seed: scenario.seed };
  return {
    type: "table",
    id: "joint-draws",
    title: `The first joint draws from the ${model.stage}`,
    folded: true,
    columns: [
      {
        label: "Draw",
        values: Array.from({ length: run.draws }, (_, index) => index + 1),
        format: "plain",
        simulated: true,
      },
      ...model.names.map((label, category) => ({
        label,
        values: lab.sample(shareOf(model[model.stage], category), run),
        format: "proportion" as const,
        simulated: true,
      })),
    ],
  };
}

export function densityPanel(context: Context, model: Model): Panel {
  const typed = context.scenario.shares;
  const shares = typed ?? model.names.map(() => 1 / model.names.length);
  const [before, after] = [
    densityRow(context, model, "prior", shares),
    densityRow(context, model, "posterior", shares),
  ];
  const where = typed ? `shares of ${typed.map((share) => formatPlain(share, 6)).join(", ")}` : "equal shares";
  return panel({ id: "density", question: `How high is the density at ${where}?` }, () => ({
    answer: `It is ${context.say(before)} before the data and ${context.say(after)} after.`,
    blocks: [
      { type: "control", id: "shares-control" },
      { type: "results", id: "density-results", title: "The joint density", rows: [before, after] },
      drawsTable(context, model),
    ],
  }));
}
