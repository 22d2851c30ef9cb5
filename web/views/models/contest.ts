import type { Belief } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import type { ModelTable } from "../../../wasm/api/updating.ts";
import { blaming, type Context } from "../../report/context.ts";
import { formatPlain, superscript } from "../../report/format.ts";
import { type NamedPrior, namedPriors } from "../../report/named-priors.ts";
import { farLog, fromLog } from "../../report/weighing.ts";

/** The scenario's priors as rival models. */
export class Contest {
  readonly context: Context;
  readonly models: NamedPrior[];
  readonly beliefs: Belief[];
  readonly weights: Float64Array;
  readonly data: Data;
  /** After all the data. Its odds are of each model against the first. */
  readonly table: ModelTable;

  constructor(context: Context) {
    this.context = context;
    this.models = namedPriors(context, "Model", 2);
    this.beliefs = this.models.map(({ belief }) => belief);
    this.data = context.data();
    const { weights } = context.scenario;
    const noData = { successes: 0, trials: 0 };
    this.weights = blaming("weights", () => context.lab.weighModels(this.beliefs, noData, { weights }).prior);
    this.table = this.weigh(this.data);
  }

  weigh(data: Data, against = 0): ModelTable {
    return blaming("data", () => this.context.lab.weighModels(this.beliefs, data, { weights: this.weights, against }));
  }

  /** "favours Owner over Worker by 6.7778 to 1", of the two models that predicted the data best. */
  verdict(data: Data): { text: string; winner: number } {
    const { logLikelihood } = this.weigh(data);
    const evidenceOf = (index: number) => logLikelihood[index] ?? 0;
    const [winner = 0, second = 1] = [...this.models.keys()].sort(
      (one, other) => evidenceOf(other) - evidenceOf(one) || 0,
    );
    const [best, next] = [winner, second].map((index) => this.models[index]?.name);
    const log = this.weigh(data, second).logBayesFactor[winner] ?? 0;
    if (log < 1e-9) return { winner, text: `supports ${best} and ${next} equally` };
    if (!Number.isFinite(log))
      return { winner, text: `rules out ${this.models.length > 2 ? `all but ${best}` : next}` };
    const power = Math.round(log / Math.LN10);
    const huge = power < 1e6 ? `10${superscript(power)}` : `10 to the power ${formatPlain(power)}`;
    const factor = log > farLog ? `about ${huge}` : this.context.say(fromLog(log));
    return { winner, text: `favours ${best} over ${next} by ${factor} to 1` };
  }
}
