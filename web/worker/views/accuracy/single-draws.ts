import { m, sentences, type Text } from "../../../../messages/text.ts";
import { point } from "../../../../wasm/api/belief.ts";
import type { Plot } from "../../../../wasm/api/plot.ts";
import type { Subject } from "../../../../wasm/api/subject.ts";
import type { Figure, Mark } from "../../../model/report/figure.ts";
import type { Panel } from "../../../model/report/report.ts";
import type { Context } from "../../report/context.ts";
import { panel } from "../../report/panel.ts";
import { countLabel, plotAxes, plotMarks } from "../../report/plots.ts";
import { scaleLabels } from "../../report/proportion.ts";
import type { Target } from "./target.ts";

// Each figure has two storeys: above, the distribution that a draw leaves; below, the pile that it joins.

/** The pile's scale suits this many draws at least, so that the first ones stack as equal blocks. */
const minFull = 25;

interface Fall {
  subject: Subject;
  /** The exact picture above, and its name. */
  source: Plot;
  label: Text;
  pile: Plot;
  turn: number;
  /** The latest draw, if there is one. */
  value?: number;
  whole?: boolean;
}

const rescaled = (marks: Mark[], top: (mark: Mark) => number, floor: number): Mark[] =>
  marks.map((mark) => {
    if (!("y" in mark) || typeof mark.y === "number") return mark;
    const scale = top(mark);
    // A pole stops at the ceiling of its storey.
    const y = Float64Array.from(mark.y, (height) => floor + height / scale).map((height) =>
      height > floor + 1 ? Number.NaN : height,
    );
    return { ...mark, y, onRight: false, stems: false, flat: false } as Mark;
  });

/** The height of the bar, dot or stretch of line that lies at a value. */
function heightAt(marks: Mark[], value: number): number | undefined {
  for (const mark of marks.toReversed()) {
    if (mark.kind === "bars") {
      const index = Array.from(mark.upper).findIndex((upper) => upper >= value);
      if ((mark.lower[index] ?? Number.NaN) <= value) return mark.y[index];
    } else if (mark.kind === "line" || mark.kind === "dots") {
      const gaps = Array.from(mark.x, (x) => Math.abs(x - value));
      const least = Math.min(...gaps);
      if (least === 0 || mark === marks[0]) return mark.y[gaps.indexOf(least)];
    }
  }
  return undefined;
}

function tiers({ source, pile, turn, value, whole }: Fall): Mark[] {
  const topIn = (plot: Plot) => (mark: Mark) => (plot.curve && !mark.onRight ? plot.densityTop : plot.probabilityTop);
  const piled = plotMarks(pile, { role: "posterior", whole });
  const bars = piled.filter((mark) => mark.kind === "bars");
  const pileTop = (mark: Mark) => {
    const heights = bars.flatMap(({ onRight, y }) => (!onRight === !mark.onRight ? Array.from(y) : []));
    return Math.max(topIn(pile)(mark) * Math.max(1, minFull / turn), 1.1 * Math.max(...heights));
  };
  // Once the pile is full-sized, it lies under the exact shape that it is heading for.
  const below = rescaled(turn < minFull ? bars : piled, pileTop, 0);
  const exact = plotMarks(source, { role: "posterior", whole }).filter(({ simulated }) => !simulated);
  const above = rescaled(exact, topIn(source), 1);
  const marks: Mark[] = [{ kind: "level", y: 1, role: "guide" }, ...below, ...above];
  if (value === undefined) return marks;
  const [from, y] = [Math.min(heightAt(above, value) || 2, 1.95), heightAt(below.slice(0, bars.length), value) ?? 0];
  return [...marks, { kind: "drop", x: value, y, from, turn, late: whole, role: "event", simulated: true }];
}

export function singleDrawsPanel(context: Context, { belief, trials }: Target): Panel {
  const { lab, scenario } = context;
  const { seed, step: turn = 1 } = scenario;
  if (turn > 0) context.check("pageDraws", "step", turn);

  return panel({ id: "single-draws", question: m("accuracy.singleQuestion"), folded: true }, () => {
    const run = { draws: turn, seed };
    const drawn = (subject: Subject) => ({
      subject,
      pile: lab.simulate(subject, { quantities: [], plot: true, ...(turn > 0 && run) }).plot,
      value: turn > 0 ? lab.sample(subject, run).at(-1) : undefined,
      turn,
    });
    const p = drawn({ kind: "proportion", belief });
    const y = drawn({ kind: "count", belief, trials });
    const [lower, upper] = p.pile.domain;
    const sayP = context.say({
      id: "",
      label: "",
      exact: p.value ?? null,
      format: "proportion",
      spread: upper - lower,
    });
    const [binomial = y.pile] =
      p.value === undefined
        ? []
        : lab.sketch([{ kind: "count", belief: point(p.value), trials }], { domain: y.pile.domain });
    const answer =
      y.value === undefined ? m("accuracy.noDraw") : m("accuracy.oneDraw", { turn, value: sayP, count: y.value });

    const figure = (id: string, title: Text, axis: Text, fall: Fall): Figure => ({
      type: "figure",
      id,
      title,
      description: sentences(answer, m("accuracy.pile", { turn })),
      x: plotAxes([fall.pile], axis, fall.subject, false).x,
      y: { label: fall.label, bare: true, domain: [0, 2] },
      marks: tiers(fall),
      columns: [
        { label: m("categories.draw"), values: [turn], format: "plain", given: true },
        { label: axis, values: [fall.value ?? Number.NaN], simulated: true },
      ],
    });
    const countsLabel = turn > 0 ? m("accuracy.binomial") : m("accuracy.predictive");
    const figures = [
      figure("single-p", m("accuracy.firstAProportion"), scaleLabels.p, {
        ...p,
        source: p.pile,
        label: m("words.posterior"),
      }),
      figure("single-count", m("accuracy.thenACount"), countLabel(trials), {
        ...y,
        source: binomial,
        label: countsLabel,
        whole: true,
      }),
    ];
    return {
      answer,
      blocks: [
        { type: "control", id: "player" },
        { type: "gallery", id: "single-figures", title: m("accuracy.oneDrawAt"), figures },
      ],
    };
  });
}
