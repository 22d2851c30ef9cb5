// The problem in words. It is all that a student has to go on, on screen and on paper.
import type { Data } from "../../wasm/api/lab.ts";
import { subscripted } from "../report/contrast.ts";
import type { Report } from "../report/report.ts";
import { counted, listed } from "../report/words.ts";
import { nameNames, statedPriors } from "../scenario/groups.ts";
import type { Scenario } from "../scenario/schema.ts";
import { listsOf } from "../views/categories/lists.ts";
import { groupName, groups } from "../views/groups/names.ts";
import { inFull, sayPrior } from "./stated-prior.ts";

export interface Statement {
  /** What every student shares, a paragraph each. */
  model: string[];
  /** What differs from one student to the next. */
  data: string[];
}

export const usesData = ({ view, from }: Scenario): boolean =>
  view !== "prior" && !(view === "predict" && from === "prior");

const sayBatch = ({ successes, trials }: Data) =>
  `${counted(successes, "success", "successes")} in ${counted(trials, "trial")}`;

function sayBatches(batches: Data[], whose = ""): string {
  if (batches.every(({ trials }) => trials === 0)) return `There are no data${whose} yet.`;
  const inBatches = batches.length > 1 ? `come in ${batches.length} batches:` : "are";
  return `The data${whose} ${inBatches} ${listed(batches.map(sayBatch))}.`;
}

const meaningOf = ({ label }: Scenario) => (label ? `the proportion of ${label}` : "the probability of a success");

function namedPriors(scenario: Scenario, noun: string, least: number) {
  return statedPriors((name) => !!scenario[name], least).map(([name, index]) => {
    const own = scenario[nameNames[index] ?? "name"];
    return { name: own ? `“${own}”` : `${noun} ${index + 1}`, isNamed: !!own, words: sayPrior(scenario[name]) };
  });
}

function sayModels(scenario: Scenario): string[] {
  const models = namedPriors(scenario, "Model", 2);
  const weights = scenario.weights?.map((weight, index) => `${inFull(weight)} for ${models[index]?.name}`);
  return [
    ...models.map(
      ({ name, isNamed, words }) => `Under ${isNamed ? "the model " : ""}${name}, the prior for p is ${words}.`,
    ),
    weights
      ? `The models’ prior probabilities are in proportion to ${listed(weights)}.`
      : "Before the data, the models are equally likely.",
  ];
}

function sayPriors(scenario: Scenario): string[] {
  if (scenario.view === "models") return sayModels(scenario);
  const priors = namedPriors(scenario, "Prior", 1);
  if (priors.length === 1 || (scenario.view !== "update" && scenario.view !== "check")) {
    return [`The prior for p is ${sayPrior(scenario.prior)}.`];
  }
  return priors.map(({ name, isNamed, words }) =>
    name === `“${words}”` ? `One prior is ${words}.` : `${isNamed ? "The prior called " : ""}${name} is ${words}.`,
  );
}

function ofOneProportion({ scenario, updates: [update] }: Report): Statement {
  const isPartWay = scenario.view === "update" && scenario.step !== undefined;
  const soFar = isPartWay && update ? [`Use only what has been seen so far, which is ${sayBatch(update.data)}.`] : [];
  return {
    model: [`Let p be ${meaningOf(scenario)}.`, ...sayPriors(scenario)],
    data: usesData(scenario) ? [sayBatches(scenario.data), ...soFar] : [],
  };
}

function ofGroups(scenario: Scenario): Statement {
  const [first, second] = groups.map((group) => groupName(scenario, group));
  return {
    model: [
      `Let p₁ be ${meaningOf(scenario)} for ${first}, and p₂ the same for ${second}. Their priors are independent.`,
      ...groups.map(
        ({ number, prior }) => `The prior for ${subscripted("p", number)} is ${sayPrior(scenario[prior])}.`,
      ),
    ],
    data: groups.map((group) => sayBatches(scenario[group.data], ` for ${groupName(scenario, group)}`)),
  };
}

function ofCategories(scenario: Scenario): Statement {
  const { names, counts, alpha } = listsOf(scenario);
  const each = (say: (index: number) => string) => listed(names.map((name, index) => `${say(index)} for ${name}`));
  return {
    model: [
      `The shares of the ${names.length} categories are ${each((index) => subscripted("θ", index + 1))}.`,
      `Their prior is Dirichlet(${alpha.map(inFull).join(", ")}).`,
    ],
    data: [`The counts are ${each((index) => inFull(counts[index] ?? 0))}.`],
  };
}

export function statementOf(report: Report): Statement {
  const { scenario } = report;
  if (scenario.view === "groups") return ofGroups(scenario);
  return scenario.view === "categories" ? ofCategories(scenario) : ofOneProportion(report);
}
