import { commas, m, sentences } from "../../../../messages/text.ts";
import type { Belief } from "../../../../wasm/api/belief.ts";
import type { Data } from "../../../../wasm/api/counts.ts";
import type { Subject } from "../../../../wasm/api/subject.ts";
import { hasPoints } from "../../../model/families/point.ts";
import type { Figure, Mark, Span } from "../../../model/report/figure.ts";
import { sayPercent } from "../../../model/report/percentages.ts";
import type { Panel } from "../../../model/report/report.ts";
import { related, sayData } from "../../../model/report/words.ts";
import type { Context } from "../../report/context.ts";
import type { Side } from "../../report/contrast.ts";
import { namedInterval } from "../../report/lines.ts";
import { intervalQuestions, labelledFor, meanQuestion, measure } from "../../report/measure.ts";
import { panel } from "../../report/panel.ts";
import { maxCloudDraws, plotAxes, plotMarks } from "../../report/plots.ts";

export interface Group extends Side {
  prior: Belief;
  data: Data;
  subject: Subject & { kind: "proportion" };
}

export function posteriorsPanel(context: Context, groups: Group[], domain: Span): Panel {
  const { level } = context.scenario;
  const { draws } = context;
  return panel({ id: "posteriors", question: m("groups.posteriorsQuestion"), half: true }, () => {
    const measured = groups.map((group, index) => {
      const questions = [meanQuestion, ...intervalQuestions({ level })].map((question) =>
        labelledFor(group.name, question),
      );
      const outcome = measure(context, group.subject, questions, {
        prefix: `group-${index + 1}`,
        plot: { domain },
        owner: group.name,
      });
      return { ...group, ...outcome };
    });
    const answer = sentences(
      ...measured.map(({ name, data, row }) => {
        const [lower = 0, mean = 0, upper = 1] = ["lower", "mean", "upper"].map((id) => row(id)?.exact ?? 0);
        const about = { name, mean: sayPercent(mean, upper - lower) };
        return data.trials > 0 ? m("groups.posterior", { ...about, data: sayData(data) }) : m("groups.noData", about);
      }),
    );
    const plots = measured.map(({ plot }) => plot);
    const atomsOnRight = plots.some(({ curve }) => curve);
    const marks = measured.flatMap(({ plot, name, symbol }, index) =>
      plotMarks(plot, { role: index === 0 ? "series1" : "series2", label: commas([symbol, name]), atomsOnRight }),
    );
    return {
      answer,
      blocks: [
        {
          type: "figure",
          id: "posteriors-figure",
          title: m("groups.both", { draws }),
          description: answer,
          ...plotAxes(plots, m("groups.proportion")),
          // Both curves go over both histograms.
          marks: marks.toSorted((one, other) => Number(!one.simulated) - Number(!other.simulated)),
        },
        {
          type: "results",
          id: "posteriors-results",
          title: m("groups.posteriorsResults"),
          rows: measured.flatMap(({ rows }) => rows),
          lines: measured.flatMap((each) => namedInterval(each.name, each, level)),
        },
      ],
    };
  });
}

export function jointPanel(context: Context, first: Group, second: Group, domain: Span): Panel {
  const { lab, scenario } = context;
  return panel({ id: "joint", question: m("groups.jointQuestion"), folded: true }, () => {
    const run = { draws: Math.min(scenario.draws, maxCloudDraws), seed: scenario.seed };
    const [x, y] = [lab.sample(first.subject, run), lab.sample(second.subject, run)];
    // Log-odds tell apart the draws whose proportions round to the same end.
    const [xs, ys] = [first, second].map(({ subject }) => lab.sample({ ...subject, scale: "log-odds" }, run));
    const isAbove = (_: number, index: number) => (ys?.[index] ?? 0) > (xs?.[index] ?? 0);
    const isNotAbove = (value: number, index: number) => !isAbove(value, index);
    const cloud = (keep: typeof isAbove, role: Mark["role"], sign: string): Mark => {
      const label = related(second.symbol, sign, first.symbol);
      return { kind: "cloud", x: x.filter(keep), y: y.filter(keep), role, label, simulated: true };
    };

    const canCoincide = [first, second].every(({ subject }) => hasPoints(subject.belief));
    const discs = canCoincide && m("groups.discs");
    const answer = sentences(
      m("groups.joint", {
        count: x.filter(isAbove).length,
        isCut: run.draws < scenario.draws,
        draws: run.draws,
        name: second.name,
      }),
      discs,
    );
    const figure: Figure = {
      type: "figure",
      id: "joint-figure",
      size: "square",
      title: m("groups.drawsFromJoint"),
      description: answer,
      x: { label: commas([first.symbol, first.name]), domain, unfitted: [0, 1] },
      y: { label: commas([second.symbol, second.name]), domain },
      marks: [
        cloud(isNotAbove, "posterior", "≤"),
        cloud(isAbove, "event", ">"),
        { kind: "line", x: domain, y: domain, role: "guide", label: m("groups.equal") },
      ],
    };
    return { answer, blocks: [figure] };
  });
}
