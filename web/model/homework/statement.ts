// The problem in words. It is all that a student has to go on, on screen and on paper.

import { allOf, m, type Text } from "../../../messages/text.ts";
import type { Data } from "../../../wasm/api/counts.ts";
import { isNamedByShapes } from "../families/beta.ts";
import { inFull } from "../families/family.ts";
import { describePrior } from "../families/prior.ts";
import { sayDirichlet } from "../report/recipe.ts";
import type { Report } from "../report/report.ts";
import { groupSymbol, sayBatch, theProportion, theSymbol, withSubscript } from "../report/words.ts";
import { listsOf } from "../scenario/categories.ts";
import { minPriors, nameNames, type PriorKind, sayNumbered, statedPriors } from "../scenario/groups.ts";
import type { Scenario } from "../scenario/schema.ts";
import { groupName, groups } from "../scenario/two-groups.ts";
import { comparesPriors, viewCatalogue } from "../scenario/views.ts";

export interface Statement {
  /** What every student shares, a paragraph each. */
  model: Text[];
  /** What differs from one student to the next. */
  data: Text[];
}

export const usesData = ({ view, from }: Scenario): boolean =>
  viewCatalogue[view].usesData && !(view === "predict" && from === "prior");

function sayBatches(batches: Data[], group?: Text): Text {
  const whose = group ? m("statement.whose", { group }) : "";
  if (batches.every(({ trials }) => trials === 0)) return m("statement.noData", { whose });
  return m("statement.data", { whose, count: batches.length, batches: allOf(batches.map(sayBatch)) });
}

const meaningOf = (scenario: Scenario) => (scenario.label ? theProportion(scenario) : m("statement.success"));

function namedPriors(scenario: Scenario, kind: PriorKind) {
  return statedPriors((name) => !!scenario[name], minPriors[kind]).map(([name, index]) => {
    const own = scenario[nameNames[index] ?? "name"];
    return {
      name: own ? m("words.quoted", { text: own }) : sayNumbered(kind, index + 1),
      own,
      stated: scenario[name],
      words: describePrior(scenario[name]),
    };
  });
}

function sayModels(scenario: Scenario): Text[] {
  const models = namedPriors(scenario, "model");
  const weights = scenario.weights?.map((weight, index) =>
    m("words.valueFor", { value: inFull(weight), name: models[index]?.name ?? "" }),
  );
  return [
    ...models.map(({ name, own, words }) => m("statement.model", { isNamed: !!own, name, words })),
    weights ? m("statement.weights", { weights: allOf(weights) }) : m("statement.equalModels"),
  ];
}

function sayPriors(scenario: Scenario): Text[] {
  if (scenario.view === "models") return sayModels(scenario);
  const priors = namedPriors(scenario, "prior");
  if (priors.length === 1 || !comparesPriors(scenario.view)) {
    return [m("statement.prior", { symbol: theSymbol, words: describePrior(scenario.prior) })];
  }
  return priors.map(({ name, own, stated, words }) =>
    isNamedByShapes(own, stated)
      ? m("statement.onePrior", { words })
      : m("statement.namedPrior", { isNamed: !!own, name, words }),
  );
}

function ofOneProportion({ scenario, updates: [update] }: Report): Statement {
  const isPartWay = scenario.view === "update" && scenario.step !== undefined;
  const soFar = isPartWay && update ? [m("statement.soFar", { batch: sayBatch(update.data) })] : [];
  return {
    model: [m("statement.p", { meaning: meaningOf(scenario) }), ...sayPriors(scenario)],
    data: usesData(scenario) ? [sayBatches(scenario.data), ...soFar] : [],
  };
}

function ofGroups(scenario: Scenario): Statement {
  const [first, second] = [groupName(scenario, groups[0]), groupName(scenario, groups[1])];
  return {
    model: [
      m("statement.groups", { meaning: meaningOf(scenario), first, second }),
      ...groups.map(({ number, prior }) =>
        m("statement.prior", { symbol: groupSymbol(number), words: describePrior(scenario[prior]) }),
      ),
    ],
    data: groups.map((group) => sayBatches(scenario[group.data], groupName(scenario, group))),
  };
}

function ofCategories(scenario: Scenario): Statement {
  const { names, counts, alpha } = listsOf(scenario);
  const each = (say: (index: number) => Text) =>
    allOf(names.map((name, index) => m("words.valueFor", { value: say(index), name })));
  return {
    model: [
      m("statement.shares", { count: names.length, shares: each((index) => withSubscript("θ", index + 1)) }),
      m("statement.dirichlet", { belief: sayDirichlet(alpha, inFull) }),
    ],
    data: [m("statement.counts", { counts: each((index) => inFull(counts[index] ?? 0)) })],
  };
}

export function statementOf(report: Report): Statement {
  const { scenario } = report;
  switch (viewCatalogue[scenario.view].subject) {
    case "proportion":
      return ofOneProportion(report);
    case "groups":
      return ofGroups(scenario);
    case "categories":
      return ofCategories(scenario);
  }
}
