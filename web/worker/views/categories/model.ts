import { type Message, m, type Text } from "../../../../messages/text.ts";
import { checkShapes } from "../../../model/families/beta.ts";
import { ScenarioError } from "../../../model/input/problem.ts";
import { sayDirichlet } from "../../../model/report/recipe.ts";
import type { Stage } from "../../../model/report/words.ts";
import { listsOf } from "../../../model/scenario/categories.ts";
import { type Context, withField } from "../../report/context.ts";

/** A scenario's categories, checked by the core, with the alphas of both stages. */
export interface Model extends Record<Stage, number[]> {
  names: string[];
  counts: number[];
  /** Which of the two the questions are about. */
  stage: Stage;
}

export function modelOf(context: Context): Model {
  const { lab, scenario } = context;
  const { names, counts, alpha } = listsOf(scenario);
  withField(scenario.counts ? "counts" : "categories", () =>
    lab.check("categories", m("field.categories"), names.length),
  );
  const lengths = { alpha: alpha.length, categories: Math.max(names.length, scenario.categories?.length ?? 0) };
  for (const name of ["alpha", "categories"] as const) {
    if (lengths[name] === names.length) continue;
    const message = m("categories.lengths", { field: name, count: lengths[name], size: names.length });
    throw new ScenarioError({ name, message });
  }
  const shapes = alpha.map((shape, index): [Message, number] => [m("field.alphaOf", { number: index + 1 }), shape]);
  withField("alpha", () => checkShapes(lab, shapes));
  withField("alpha", () => lab.checkAlpha(alpha));
  const posterior = withField("counts", () => lab.updateCategories(alpha, counts));
  return { names, counts, prior: alpha, posterior, stage: scenario.from };
}

/** A sentence to follow an answer, if the prior takes sides among these categories. */
export function sayUneven({ prior, stage }: Model, among = [...prior.keys()]): Text {
  const isEven = new Set(among.map((category) => prior[category])).size === 1;
  return isEven || stage === "prior" ? "" : m("categories.uneven", { prior: sayDirichlet(prior) });
}
