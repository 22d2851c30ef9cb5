import { checkShapes } from "../../report/belief.ts";
import { blaming, type Context } from "../../report/context.ts";
import { formatPlain } from "../../report/format.ts";
import { counted, sayShape } from "../../report/words.ts";
import { ScenarioError } from "../../scenario/problem.ts";
import { listsOf } from "./lists.ts";

export type Stage = "prior" | "posterior";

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
  blaming(scenario.counts ? "counts" : "categories", () =>
    lab.check("categories", "the number of categories", names.length),
  );
  const lengths = { alpha: alpha.length, categories: Math.max(names.length, scenario.categories?.length ?? 0) };
  for (const name of ["alpha", "categories"] as const) {
    if (lengths[name] === names.length) continue;
    const message = `${name} has ${counted(lengths[name], "item")}, but there are ${formatPlain(names.length)} categories.`;
    throw new ScenarioError({ name, message });
  }
  const shapes = Object.fromEntries(alpha.map((shape, index) => [`the value for category ${index + 1}`, shape]));
  blaming("alpha", () => checkShapes(lab, shapes));
  blaming("alpha", () => lab.marginal(alpha, 0));
  const posterior = blaming("counts", () => lab.updateCategories(alpha, counts));
  return { names, counts, prior: alpha, posterior, stage: scenario.from };
}

/** The end of a question. */
export const sayStage = ({ stage }: Model): string => (stage === "prior" ? ", before the data" : "");

export const sayDirichlet = (alpha: number[]): string => `Dirichlet(${alpha.map(sayShape).join(", ")})`;

/** A sentence to follow an answer, if the prior takes sides among these categories. */
export function sayUneven({ prior, stage }: Model, among = [...prior.keys()]): string {
  const isEven = new Set(among.map((category) => prior[category])).size === 1;
  return isEven || stage === "prior" ? "" : ` This rests on an uneven prior, ${sayDirichlet(prior)}.`;
}

/** A name that leaves a figure room for its marks. */
export const brief = (name: string): string => (name.length > 14 ? `${name.slice(0, 13)}…` : name);
