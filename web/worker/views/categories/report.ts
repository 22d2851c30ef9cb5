import { m } from "../../../../messages/text.ts";
import { ScenarioError } from "../../../model/input/problem.ts";
import type { Panel } from "../../../model/report/report.ts";
import { withSubscript } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import { contrastPanel } from "../../report/contrast.ts";
import type { Measured } from "../../report/measure.ts";
import { densityPanel } from "./density.ts";
import { type Model, modelOf, sayUneven } from "./model.ts";
import { leaderPanel, measureShare, sharesPanel } from "./shares.ts";
import { trianglePanel } from "./triangle.ts";

function pairPanel(context: Context, model: Model): Panel {
  const { names, stage } = model;
  const alpha = model[stage];
  const [second, first] = context.scenario.pair.map((number) => {
    const name = names[number - 1];
    return name === undefined ? undefined : { name, category: number - 1, symbol: withSubscript("θ", number) };
  });
  if (!first || !second || first.category === second.category) {
    throw new ScenarioError({ name: "pair", message: m("categories.pair", { field: "pair", size: names.length }) });
  }
  return contrastPanel(context, {
    question: m("categories.compare", { second: second.name, first: first.name, stage: model.stage }),
    noun: "share",
    first,
    second,
    subjectOn: (scale) => ({ kind: "category-contrast", alpha, first: first.category, second: second.category, scale }),
    role: stage,
    caveat: sayUneven(model, [first.category, second.category]),
  });
}

export function* reportCategories(context: Context) {
  const model = modelOf(context);
  const size = model.names.length;
  const density = densityPanel(context, model);
  const pair = pairPanel(context, model);
  const shares: Measured[] = [];
  for (let category = 0; category < size; category++) {
    yield { done: (category + 1) / (size + 2) };
    shares.push(measureShare(context, model, category));
  }
  yield { done: (size + 1) / (size + 2) };
  // Before the prior's triangle, whose draws take the place of those that the core has kept.
  const leader = leaderPanel(context, model);
  const triangle = size === 3 ? [trianglePanel(context, model)] : [];
  return [leader, sharesPanel(context, model, shares), ...triangle, pair, density];
}
