import { m, type Text } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import type { Data } from "../../../../wasm/api/counts.ts";
import type { ModelTable } from "../../../../wasm/api/updating.ts";
import { type Context, withField } from "../../report/context.ts";
import { sayEvidence } from "../../report/evidence.ts";
import { type NamedPrior, namedPriors } from "../../report/named-priors.ts";

/** The scenario's priors as rival models. */
export class ModelComparison {
  readonly context: Context;
  readonly models: NamedPrior[];
  readonly beliefs: Belief[];
  readonly weights: Float64Array;
  readonly data: Data;
  /** After all the data. Its odds are of each model against the first. */
  readonly table: ModelTable;

  constructor(context: Context) {
    this.context = context;
    this.models = namedPriors(context, "model");
    this.beliefs = this.models.map(({ belief }) => belief);
    this.data = context.data();
    const { weights } = context.scenario;

    this.weights = withField("weights", () => context.lab.normaliseWeights(this.beliefs.length, weights));
    this.table = this.weigh(this.data);
  }

  weigh(data: Data, against = 0): ModelTable {
    return withField("data", () =>
      this.context.lab.weighModels(this.beliefs, data, { weights: this.weights, against }),
    );
  }

  /** How the evidence stands between the two models that predicted the data best. */
  verdict(data: Data): { text: Text; winner: number } {
    const { logLikelihood } = this.weigh(data);
    const evidenceOf = (index: number) => logLikelihood[index] ?? 0;
    const [winner = 0, second = 1] = [...this.models.keys()].sort(
      (one, other) => evidenceOf(other) - evidenceOf(one) || 0,
    );
    const [best = "", next = ""] = [winner, second].map((index) => this.models[index]?.name);
    const log = this.weigh(data, second).logBayesFactor[winner] ?? 0;
    const isOnlyOneLeft = log === Infinity && this.models.length > 2;
    return { winner, text: isOnlyOneLeft ? m("models.leavesOne", { best }) : sayEvidence(log, best, next) };
  }
}

export const sayAgainst = (label: Text, first: Text, second: Text): Text =>
  m("models.oneToOther", { label, first, second });
