import { withinDoubles } from "../../../../messages/numbers.ts";
import { commas, m, plain } from "../../../../messages/text.ts";
import type { Block, Panel, Row } from "../../../model/report/report.ts";
import type { Stage } from "../../../model/report/words.ts";
import { type Context, withField } from "../../report/context.ts";
import { panel } from "../../report/panel.ts";
import type { Model } from "./model.ts";
import { shareOf } from "./shares.ts";

const maxListedDraws = 100;

function densityRow(context: Context, model: Model, stage: Stage, shares: number[]): Row {
  const alpha = model[stage];
  const { value, log } = withField("shares", () => context.lab.jointDensity(alpha, shares));

  return {
    id: `${stage}-density`,
    label: m("row.jointDensity", { stage }),
    exact: withinDoubles(value, log),
    format: "number",
    formula: { kind: "joint-density", alpha, shares },
  };
}

function drawsTable({ lab, scenario }: Context, model: Model): Block {
  const run = { draws: Math.min(scenario.draws, maxListedDraws), seed: scenario.seed };
  return {
    type: "table",
    id: "joint-draws",
    title: m("categories.firstDraws", { stage: model.stage }),
    folded: true,
    columns: [
      {
        label: m("categories.draw"),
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
  const where = typed
    ? m("categories.sharesOf", { shares: commas(typed.map((share) => plain(share, 6))) })
    : m("categories.equalShares");
  return panel({ id: "density", question: m("categories.density", { where }), folded: true }, () => ({
    answer: m("categories.densities", { before: context.say(before), after: context.say(after) }),
    blocks: [
      { type: "control", id: "shares-control" },
      { type: "results", id: "density-results", title: m("categories.theJointDensity"), rows: [before, after] },
      context.draws > 0 && drawsTable(context, model),
    ],
  }));
}
