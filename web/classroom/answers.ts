import { LabError } from "../../wasm/api/errors.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import type { Progress } from "../engine/protocol.ts";
import { buildReport } from "../report/build.ts";
import type { Span } from "../report/figure.ts";
import type { NumberStyle } from "../report/format.ts";
import type { Report, Source } from "../report/report.ts";
import { soleCurve } from "../report/words.ts";
import { priorNames } from "../scenario/groups.ts";
import type { Scenario } from "../scenario/schema.ts";
import { readQuestion } from "./question.ts";

/** A correct simulation, in any program, fails one time in 10,000 at most. */
const coverage = 0.9999;

/** What passes for one question. */
export interface Answer extends NumberStyle {
  /** The exact value, or the one simulated from the scenario's seed. Null where there is none. */
  value: number | null;
  /** The same from shapes that are fitted approximately, or rounded. */
  others: number[];
  /** For a simulated answer. */
  range?: Span;
}

/** A report's progress is not that of the task that needs it. */
function* reportOf(lab: Lab, scenario: Scenario, done: number): Generator<Progress<never>, Report> {
  // Showing nothing spares the work that only pictures need.
  const work = buildReport(lab, { ...scenario, show: [] });
  for (;;) {
    yield { done };
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The scenario with the shapes that a student may rightly use for a prior stated by its quantiles. */
function approximations(lab: Lab, scenario: Scenario): Scenario[] {
  const fitted = priorNames.flatMap((name) => {
    const prior = scenario[name];
    if (prior?.form !== "quantiles") return [];
    return { name, quantiles: prior.pairs.map(([probability, value]) => ({ probability, value })) };
  });
  const fits = [
    (pair) => lab.fitQuantiles(pair),
    (pair) => lab.fitQuantiles(pair, { method: "beta.select" }),
    (pair) => lab.fitQuantiles(pair.toReversed(), { method: "beta.select" }),
  ] satisfies Lab["fitQuantiles"][];
  return (fitted.length > 0 ? fits : []).flatMap((fit) => {
    try {
      const priors = fitted.map(({ name, quantiles }) => {
        const { a = 1, b = 1 } = soleCurve(fit(quantiles)) ?? {};
        const values = [a, b].map((shape) => lab.check("priorShape", name, Number(shape.toFixed(2))));
        return [name, { form: "beta", values }];
      });
      return { ...scenario, ...Object.fromEntries(priors) };
    } catch (error) {
      // There are no such shapes, so no student has them.
      if (error instanceof LabError) return [];
      throw error;
    }
  });
}

/** An answer for each question of `ask`. One is undefined where this scenario's report lacks the row. */
export function* answersTo(
  lab: Lab,
  scenario: Scenario,
  done = Number.NaN,
): Generator<Progress<never>, (Answer | undefined)[]> {
  const { rows } = yield* reportOf(lab, scenario, done);
  const otherRows: Report["rows"] = [];
  for (const other of approximations(lab, scenario)) otherRows.push(...(yield* reportOf(lab, other, done)).rows);

  return (scenario.ask ?? []).map(readQuestion).map(({ id, isSimulated }) => {
    const row = rows.find((row) => row.id === id);
    if (!row) return undefined;
    const { format, spread, draws, exact } = row;
    if (!isSimulated) {
      const others = otherRows.flatMap((other) => (other.id === id ? (other.exact ?? []) : []));
      return { format, spread, value: exact, others };
    }
    if (!draws || exact === null) return undefined;
    // A simulated row with no source is the share of its draws that hit.
    const hitOrMiss: Source = {
      subject: { kind: "choice", weights: [1 - exact, exact] },
      quantity: { kind: "probability", event: { atLeast: 1 } },
    };
    const source = row.source ?? hitOrMiss;
    const settings = { quantities: [source.quantity], draws, seed: scenario.seed, coverage };
    const range = lab.simulate(source.subject, settings).results[0]?.ordinary;
    return range && { format, spread, value: row.simulated ?? null, others: [], range };
  });
}
