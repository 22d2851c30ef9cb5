import { m, percent, sentences, type Text } from "../../../messages/text.ts";
import type { ContrastScale } from "../../../wasm/api/subject.ts";
import type { Figure, Mark, Role } from "../../model/report/figure.ts";
import type { Panel, RowSubject } from "../../model/report/report.ts";
import { scaleNames } from "../../model/report/words.ts";
import type { Context } from "./context.ts";
import { chanceOf, intervalQuestions, meanQuestion, measure, medianQuestion, sdQuestion } from "./measure.ts";
import { panel } from "./panel.ts";
import { intervalMarks, plotAxes, plotMarks, withEvent } from "./plots.ts";

// The panel that sets one proportion against another, for two groups and for two categories.

export interface Side {
  name: Text;
  /** Such as p₁. */
  symbol: string;
}

export interface Pairing {
  question: Text;
  /** What the two are, in a sentence. */
  noun: "proportion" | "share";
  first: Side;
  second: Side;
  subjectOn(scale: ContrastScale): RowSubject;
  /** Whether the two can be exactly equal. */
  canTie?: boolean;
  role?: Role;
  /** A sentence to follow the answer. */
  caveat?: Text;
}

export function contrastPanel(context: Context, pairing: Pairing): Panel {
  const { question, noun, first, second, subjectOn, canTie, role = "posterior", caveat = "" } = pairing;
  const { contrast: scale, level, draws } = context.scenario;
  const margin = context.check("proportion", "within", context.scenario.within);
  const prefix = "contrast";

  return panel({ id: "contrast", question }, () => {
    const [x, y] = [first.symbol, second.symbol];
    const isDifference = scale === "difference";
    const even = isDifference ? 0 : 1;
    const scaleName = scaleNames[scale];
    const axis = {
      difference: m("contrast.difference", { y, x }),
      ratio: m("contrast.ratio", { y, x }),
      "odds-ratio": m("contrast.oddsRatio", { y, x }),
    }[scale];
    const within = chanceOf("within", m("contrast.within", { y, x, margin }), { atLeast: -margin, atMost: margin });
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
    const answer = sentences(
      m("contrast.answer", {
        noun,
        second: second.name,
        y,
        first: first.name,
        x,
        chance: say("greater"),
        level: percent(level),
        scaleName,
        lower: say("lower"),
        upper: say("upper"),
      }),
      caveat,
    );
    // The band and the margin are there even when out of view, since their absence would give a hidden result away.
    const edges = isDifference && margin > 0 ? [-margin, margin] : [];
    const marks = plotMarks(plot, { role, label: m("label.exact"), draws });
    const picked = withEvent(marks, { above: even }, `${y} > ${x}`);
    const figure: Figure = {
      type: "figure",
      id: "contrast-figure",
      title: m("contrast.title", { scaleName, second: second.name, first: first.name, draws }),
      description: sentences(m("contrast.median", { median: say("median") }), answer),
      ...plotAxes([plot], axis, subjectOn(scale)),
      marks: [
        // Where the event fills the picture, colouring its bars would tell nothing apart.
        ...(even >= plot.domain[0] ? picked : [...picked.filter(({ kind }) => kind === "band"), ...marks]),
        ...edges.map(
          (edge): Mark => ({
            kind: "rule",
            x: edge,
            role: "guide",
            label: edge < 0 ? m("contrast.below") : m("contrast.above"),
            given: true,
          }),
        ),
        ...intervalMarks([row("lower"), row("upper")], role, m("label.exactLevel", { level: percent(level) })),
      ],
    };
    return { answer, blocks: [figure, { type: "results", id: "contrast-results", title: axis, rows }] };
  });
}
