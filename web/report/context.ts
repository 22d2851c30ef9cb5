import { type Belief, point } from "../../wasm/api/belief.ts";
import { LabError } from "../../wasm/api/errors.ts";
import type { Data, Lab } from "../../wasm/api/lab.ts";
import type { Bounds } from "../../wasm/api/quantity.ts";
import { hypothesisNames, type PriorName } from "../scenario/groups.ts";
import { ScenarioError } from "../scenario/problem.ts";
import type { Name, Scenario } from "../scenario/schema.ts";
import { beliefOf } from "./belief.ts";
import { type Format, formatValue } from "./format.ts";
import type { Row, Update } from "./report.ts";

/** Runs `compute`, and lays any refusal at the door of one scenario name, so that it shows beside that control. */
export function blaming<T>(name: Name, compute: () => T, hint = ""): T {
  try {
    return compute();
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const message = error.field === name ? error.message : `${name}: ${error.message}`;
    throw new ScenarioError({ name, message: message + hint });
  }
}

/** What a view's report is made from: the scenario, checked by the core, and the API. */
export class Context {
  readonly lab: Lab;
  readonly scenario: Scenario;
  readonly updates: Update[] = [];
  readonly #priors = new Map<PriorName, Belief>();

  constructor(lab: Lab, scenario: Scenario) {
    this.lab = lab;
    this.scenario = scenario;
    this.check("pageDraws", "draws", scenario.draws);
    this.check("seed", "seed", scenario.seed);
    this.check("level", "level", scenario.level);
  }

  check(limit: Parameters<Lab["check"]>[0], name: Name, value: number): number {
    const couldBePercent = (limit === "level" || limit === "proportion") && value > 1 && value < 100;
    return blaming(name, () => this.lab.check(limit, name, value), couldBePercent ? ` Did you mean ${value}%?` : "");
  }

  /** A prior that the scenario leaves out is uniform. */
  prior(name: PriorName = "prior"): Belief {
    const stated = this.scenario[name] ?? { form: "beta", values: [1, 1] };
    const belief = this.#priors.get(name) ?? blaming(name, () => beliefOf(this.lab, stated));
    this.#priors.set(name, belief);
    return belief;
  }

  /** All batches, pooled. */
  data(name: "data" | "data2" = "data"): Data {
    return blaming(name, () => this.lab.pool(this.scenario[name]));
  }

  /** Updates a prior, and keeps the step for shown work and exported code. */
  posterior(prior = this.prior(), data = this.data(), blamed: Name = "data"): Belief {
    const known = this.updates.find(
      (update) =>
        update.prior === prior && update.data.successes === data.successes && update.data.trials === data.trials,
    );
    if (known) return known.posterior;
    const posterior = blaming(blamed, () => this.lab.update(prior, data, { keepPossible: true }));
    this.updates.push({ prior, data, posterior });
    return posterior;
  }

  /** The hypothesis about p, if there is one. */
  hypothesis(): Bounds | undefined {
    const [above, atLeast, below, atMost] = hypothesisNames.map((name) => {
      const bound = this.scenario[name];
      return bound === undefined ? undefined : this.check("proportion", name, bound);
    });
    const stated = Object.entries({ above, atLeast, below, atMost }).filter(([, bound]) => bound !== undefined);
    const last = hypothesisNames.findLast((name) => this.scenario[name] !== undefined);
    return last && this.event(last, Object.fromEntries(stated));
  }

  /** The bounds, if the core finds that they make an event. */
  event(blamed: Name, bounds: Bounds): Bounds {
    blaming(blamed, () => this.lab.probability(point(0), bounds));
    return bounds;
  }

  /** A number for a sentence, with the digits that its table shows. */
  say(value: Row | number | undefined, format: Format = "number"): string {
    const row = typeof value === "number" ? { exact: value, format } : value;
    return row && row.exact !== null ? formatValue(row.exact, row, this.scenario.digits) : "undefined";
  }
}
