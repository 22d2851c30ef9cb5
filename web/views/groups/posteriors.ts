import type { Group as Evidence } from "../../../wasm/api/contrast.ts";
import type { Subject } from "../../../wasm/api/subject.ts";
import type { Context } from "../../report/context.ts";
import type { Side } from "../../report/contrast.ts";
import type { Figure, Mark, Span } from "../../report/figure.ts";
import { formatPlain } from "../../report/format.ts";
import { intervalQuestions, meanQuestion, measure } from "../../report/measure.ts";
import { panel } from "../../report/panel.ts";
import { mostCloudDraws, plotAxes, plotMarks } from "../../report/plots.ts";
import type { Panel } from "../../report/report.ts";
import { counted, hasPoints, sayBelief, sayData, soleCurve } from "../../report/words.ts";

export interface Group extends Side, Evidence {
  subject: Subject & { kind: "proportion" };
}

export function posteriorsPanel(context: Context, groups: Group[], domain: Span): Panel {
  const { level, draws } = context.scenario;
  return panel({ id: "posteriors", question: "What is each proportion?", half: true }, () => {
    const measured = groups.map((group, index) => {
      const questions = [meanQuestion, ...intervalQuestions({ level })].map((question) => ({
        ...question,
        label: `${group.symbol}: ${question.label.toLowerCase()}`,
      }));
      const outcome = measure(context, group.subject, questions, { prefix: `group-${index + 1}`, plot: { domain } });
      return { ...group, ...outcome };
    });
    const answer = measured
      .map(({ name, data, subject: { belief }, row }) => {
        const posterior = soleCurve(belief) ? `${sayBelief(belief)}, with mean` : "a posterior mean of";
        const mean = context.say(row("mean"));
        return data.trials > 0
          ? `For ${name}, ${sayData(data)} gives ${posterior} ${mean}.`
          : `There is no data for ${name} yet, so it keeps its prior, with mean ${mean}.`;
      })
      .join(" ");
    const plots = measured.map(({ plot }) => plot);
    const atomsOnRight = plots.some(({ curve }) => curve);
    const marks = measured.flatMap(({ plot, name, symbol }, index) =>
      plotMarks(plot, { role: index === 0 ? "series1" : "series2", label: `${symbol}, ${name}`, atomsOnRight }),
    );
    return {
      answer,
      blocks: [
        {
          type: "figure",
          id: "posteriors-figure",
          title: `Both posteriors, and ${counted(draws, "draw")} from each`,
          description: answer,
          ...plotAxes(plots, "Proportion"),
          // Both curves go over both histograms.
          marks: marks.toSorted((one, other) => Number(!one.simulated) - Number(!other.simulated)),
        },
        {
          type: "results",
          id: "posteriors-results",
          title: "Summaries of each posterior",
          rows: measured.flatMap(({ rows }) => rows),
        },
      ],
    };
  });
}

export function jointPanel(context: Context, first: Group, second: Group, domain: Span): Panel {
  const { lab, scenario } = context;
  return panel({ id: "joint", question: "Where do pairs of draws fall?", half: true }, () => {
    const run = { draws: Math.min(scenario.draws, mostCloudDraws), seed: scenario.seed };
    const [x, y] = [lab.sample(first.subject, run), lab.sample(second.subject, run)];
    // Log-odds tell apart the draws whose proportions round to the same end.
    const [xs, ys] = [first, second].map(({ subject }) => lab.sample({ ...subject, scale: "log-odds" }, run));
    const isAbove = (_: number, index: number) => (ys?.[index] ?? 0) > (xs?.[index] ?? 0);
    const isNotAbove = (value: number, index: number) => !isAbove(value, index);
    const cloud = (keep: typeof isAbove, role: Mark["role"], sign: string): Mark => {
      const label = `${second.symbol} ${sign} ${first.symbol}`;
      return { kind: "cloud", x: x.filter(keep), y: y.filter(keep), role, label, simulated: true };
    };

    const pairs = `${run.draws < scenario.draws ? "the first " : ""}${counted(run.draws, "pair")}`;
    const canCoincide = [first, second].every(({ subject }) => hasPoints(subject.belief));
    const discs = canCoincide ? " Dots that coincide spread into a disc." : "";
    const answer = `Each dot is one draw from each posterior: in ${formatPlain(x.filter(isAbove).length)} of ${pairs}, ${second.name} has the greater proportion.${discs}`;
    const figure: Figure = {
      type: "figure",
      id: "joint-figure",
      size: "square",
      title: "Draws from the joint posterior",
      description: answer,
      x: { label: `${first.symbol}, ${first.name}`, domain, unfitted: [0, 1] },
      y: { label: second.symbol, domain },
      marks: [
        cloud(isNotAbove, "posterior", "≤"),
        cloud(isAbove, "event", ">"),
        { kind: "line", x: domain, y: domain, role: "guide", label: "Equal" },
      ],
    };
    return { answer, blocks: [figure] };
  });
}
