import type { Bounds } from "../../wasm/api/quantity.ts";
import type { ContrastScale, Subject } from "../../wasm/api/subject.ts";
import type { Context } from "./context.ts";
import type { Figure, Mark, Role } from "./figure.ts";
import { formatPercent, formatPlain } from "./format.ts";
import { intervalQuestions, meanQuestion, measure, medianQuestion, type Question, sdQuestion } from "./measure.ts";
import { panel } from "./panel.ts";
import { intervalMarks, plotAxes, plotMarks, withEvent, withOutside } from "./plots.ts";
import type { Panel } from "./report.ts";
import { counted } from "./words.ts";

// The panel that sets one proportion against another, for two groups and for two categories.

export interface Side {
  name: string;
  /** Such as p₁. */
  symbol: string;
}

export interface Pairing {
  question: string;
  /** What the two are, in a sentence. */
  noun: "proportion" | "share";
  first: Side;
  second: Side;
  subjectOn(scale: ContrastScale): Subject;
  /** Whether the two can be exactly equal. */
  canTie?: boolean;
  role?: Role;
  /** A sentence to follow the answer, after a space. */
  caveat?: string;
}

export const subscripted = (letter: string, number: number): string =>
  letter + String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));

const chanceOf = (id: string, words: string, event: Bounds): Question => ({
  id,
  label: `P(${words})`,
  quantity: { kind: "probability", event },
});

export function contrastPanel(context: Context, pairing: Pairing): Panel {
  const { question, noun, first, second, subjectOn, canTie, role = "posterior", caveat = "" } = pairing;
  const { contrast: scale, level, draws } = context.scenario;
  const margin = context.check("proportion", "within", context.scenario.within);
  const prefix = "contrast";

  return panel({ id: "contrast", question }, () => {
    const [x, y] = [first.symbol, second.symbol];
    const isDifference = scale === "difference";
    const even = isDifference ? 0 : 1;
    const scaleName = scale.replace("-", " ");
    const axis = {
      difference: `Difference ${y} − ${x}`,
      ratio: `Ratio ${y} / ${x}`,
      "odds-ratio": `Odds ratio of ${y} to ${x}`,
    }[scale];
    const within = chanceOf("within", `|${y} − ${x}| ≤ ${formatPlain(margin)}`, { atLeast: -margin, atMost: margin });
    const { rows, row, plot } = measure(
      context,
      subjectOn(scale),
      [
        chanceOf("greater", `${y} > ${x}`, { above: even }),
        canTie && chanceOf("equal", `${y} = ${x}`, { atLeast: even, atMost: even }),
        chanceOf("less", `${y} < ${x}`, { below: even }),
        isDifference && within,
        medianQuestion,
        ...intervalQuestions({ level }),
        meanQuestion,
        sdQuestion,
      ],
      { prefix, plot: true },
    );
    if (!isDifference)
      rows.splice(canTie ? 3 : 2, 0, ...measure(context, subjectOn("difference"), [within], { prefix }).rows);

    const say = (id: string) => context.say(row(id));
    const answer =
      `The ${noun} for ${second.name} (${y}) is greater than for ${first.name} (${x}) with probability ${say("greater")}, ` +
      `and the ${formatPercent(level)} interval for the ${scaleName} runs from ${say("lower")} to ${say("upper")}.${caveat}`;
    // The band and the margin are there even when out of view, since their absence would give a hidden result away.
    const edges = isDifference && margin > 0 ? [-margin, margin] : [];
    const marks = plotMarks(plot, { role, label: "Exact", draws });
    const picked = withEvent(marks, { above: even }, `${y} > ${x}`);
    const figure: Figure = {
      type: "figure",
      id: "contrast-figure",
      title: `The ${scaleName} of ${second.name} against ${first.name}, and ${counted(draws, "draw")} of it`,
      description: `Its median is ${say("median")}. ${answer}`,
      ...plotAxes([plot], withOutside(axis, plot), subjectOn(scale)),
      marks: [
        // Where the event fills the picture, colouring its bars would tell nothing apart.
        ...(even >= plot.domain[0] ? picked : [...picked.filter(({ kind }) => kind === "band"), ...marks]),
        ...edges.map(
          (edge): Mark => ({
            kind: "rule",
            x: edge,
            role: "guide",
            label: edge < 0 ? "−margin" : "+margin",
            given: true,
          }),
        ),
        ...intervalMarks([row("lower"), row("upper")], role, `exact ${formatPercent(level)}`),
      ],
    };
    return { answer, blocks: [figure, { type: "results", id: "contrast-results", title: axis, rows }] };
  });
}
