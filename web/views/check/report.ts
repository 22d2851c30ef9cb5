import type { Belief } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import type { Bounds } from "../../../wasm/api/quantity.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Mark, Span } from "../../report/figure.ts";
import { formatPlain } from "../../report/format.ts";
import { type Measured, meanQuestion, measure, type Question, sdQuestion } from "../../report/measure.ts";
import { type NamedPrior, namedPriors, rowsOf } from "../../report/named-priors.ts";
import { panel, type Step } from "../../report/panel.ts";
import { plotAxes, plotMarks, withEvent, withOutside } from "../../report/plots.ts";
import type { Panel, Row } from "../../report/report.ts";
import { counted, sayBounds, sayData } from "../../report/words.ts";

type Stage = "prior" | "posterior";

const threshold = 0.05;
/** A tail of exactly 1/20 is not below the threshold, whichever way it rounds. */
const isFarOut = (tail: Row) => (tail.exact ?? 0) < threshold * (1 - 1e-9);

const verdicts: Record<Stage, [agree: string, conflict: string]> = {
  prior: ["The prior and the data do not conflict", "The prior and the data conflict"],
  posterior: ["Replicated samples look like the data", "Replicated samples seldom look like the data"],
};

const definitions: Record<Stage, string> = {
  prior: `ỹ is the count in a sample of the same size, as the prior predicts it. Each tail includes the observed count. Prior and data conflict when the smaller tail is below ${threshold}.`,
  posterior:
    "Here ỹ is predicted by the posterior. That has already seen the data, so this check is the easier one to pass.",
};

/** The tails of the observed count, in a picture wide enough to show that count. */
function measureTails(context: Context, belief: Belief, { successes, trials }: Data, prefix: string): Measured {
  const chance = (id: string, event: Bounds): Question => ({
    id,
    label: `P(${sayBounds(event, "ỹ")})`,
    quantity: { kind: "probability", event },
  });
  const questions = [
    chance("lower-tail", { atMost: successes }),
    chance("upper-tail", { atLeast: successes }),
    chance("observed", { atLeast: successes, atMost: successes }),
    meanQuestion,
    sdQuestion,
  ];
  const measureOn = (plot: true | { domain: Span }) =>
    measure(context, { kind: "count", belief, trials }, questions, { prefix, plot });
  const measured = measureOn(true);
  const [lower, upper] = measured.plot.domain;
  if (successes >= lower && successes <= upper) return measured;
  const room = Math.ceil(0.04 * Math.max(upper - successes, successes - lower));
  const ends = [lower, upper, Math.max(0, successes - room), Math.min(trials, successes + room)];
  return measureOn({ domain: [Math.min(...ends), Math.max(...ends)] });
}

function checkPanel(context: Context, prior: NamedPrior, stage: Stage): Panel {
  const { lab, scenario } = context;
  const data = context.data();
  const { successes, trials } = data;
  const id = `${stage}-check${prior.suffix}`;
  const whose = prior.isAlone ? `the ${stage}` : `the ${stage} of ${prior.name}`;
  const question = stage === "prior" ? `Did ${whose} expect this data?` : `Would ${whose} give such data again?`;

  return panel({ id, question, half: true }, () => {
    if (trials === 0) return { answer: "There is no data to check yet: enter some successes and trials.", blocks: [] };
    lab.check("futureTrials", "the sample size of a predictive check", trials);
    // Data that the prior rules out has no posterior, and must not stop the check that shows the conflict.
    if (stage === "posterior") lab.update(prior.belief, data);
    const belief = stage === "prior" ? prior.belief : context.posterior(prior.belief);
    const { rows, plot } = measureTails(context, belief, data, id);
    const [lower, upper] = rows as [Row, Row];
    const isLow = (lower.exact ?? 0) < (upper.exact ?? 0);
    const tail: Row = { ...(isLow ? lower : upper), id: `${id}-tail`, label: "Smaller tail" };
    const bounds = isLow ? { atMost: successes } : { atLeast: successes };
    const beyond = successes === (isLow ? 0 : trials) ? "" : ` or ${isLow ? "fewer" : "more"}`;
    const verdict = verdicts[stage][Number(isFarOut(tail))];
    const answer = `${verdict}: a count of ${formatPlain(successes)}${beyond} has probability ${context.say(tail)}.`;

    const marks = plotMarks(plot, { role: stage, label: "Exact", whole: true, draws: scenario.draws });
    const figure: Figure = {
      type: "figure",
      id: `${id}-figure`,
      title: `Counts predicted by ${whose}, with ${counted(scenario.draws, "draw")} and the observed count`,
      description: `The observed count is ${sayData(data)}. ${answer}`,
      ...plotAxes([plot], withOutside(`Successes ỹ out of ${formatPlain(trials)}`, plot), {
        kind: "count",
        belief,
        trials,
      }),
      marks: [
        // Which tail is the smaller is a result.
        ...withEvent(marks, bounds, "", true).map((mark): Mark => ({ ...mark, given: false })),
        { kind: "rule", x: successes, role: "data", label: `Observed ${formatPlain(successes)}` },
      ],
    };
    return {
      answer,
      blocks: [
        figure,
        { type: "results", id: `${id}-results`, title: `Check of ${whose}`, rows: rowsOf(prior, [tail, ...rows]) },
        !prior.suffix && { type: "note", id: `${id}-definition`, text: definitions[stage], given: true },
      ],
    };
  });
}

export function* reportCheck(context: Context): Generator<Step, Panel[]> {
  const priors = namedPriors(context, "Prior");
  const panels: Panel[] = [];
  for (const prior of priors) {
    for (const stage of ["prior", "posterior"] as const) {
      panels.push(checkPanel(context, prior, stage));
      yield { done: panels.length / (2 * priors.length) };
    }
  }
  return panels;
}
