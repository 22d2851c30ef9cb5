import { type Belief, discrete, point } from "../../../wasm/api/belief.ts";
import { code, matchCode, pointCode } from "../../report/code.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Mark } from "../../report/figure.ts";
import { formatPlain } from "../../report/format.ts";
import { sharedDomain } from "../../report/overlay.ts";
import { panel } from "../../report/panel.ts";
import { scaleLabels } from "../../report/proportion.ts";
import type { Panel, Table } from "../../report/report.ts";
import { evidenceRow, sayKept, shareRow } from "../../report/weighing.ts";
import { counted } from "../../report/words.ts";

const mostRows = 21;
/** Room above the exact peak for the bars of the few draws that are kept. */
const headroom = 1.6;

/** Draws p, then y, keeps the draws that match the data, and sets what is kept beside the posterior. */
export function matchesPanel(context: Context, prior: Belief, posterior: Belief): Panel {
  const { lab, scenario } = context;
  const { draws, seed } = scenario;
  const data = context.data();
  return panel({ id: "matches", question: "Does keeping the draws that match the data give the posterior?" }, () => {
    // Each value once, in rising order.
    const ranking = lab.rank(prior);
    const values = ranking.values.toSorted();
    const weightOf = new Map(Array.from(ranking.values, (value, index) => [value, ranking.probabilities[index]]));
    const weights = values.map((value) => weightOf.get(value) ?? 0);
    const working = lab.bayesTable(discrete(values, weights), data);
    const likeliest = new Set(lab.rank(posterior).values.slice(0, mostRows));
    const shown = Array.from(values).flatMap((p, index) =>
      values.length <= mostRows || likeliest.has(p) ? index : [],
    );
    const matches = lab.keepMatches(Array.from(values, point), weights, data, { draws, seed, errorsFor: shown });
    const { totalKept, shares } = matches;

    const rows = shown.map((index) => {
      const p = values[index] as number;
      return shareRow(`posterior-at-${p}`, `P(p = ${formatPlain(p, 6)} | data)`, working, matches, index, [
        pointCode(posterior, p),
        code`mean(${{ draws: { kind: "proportion", belief: prior } }}[${matchCode(prior, data)}] == ${p})`,
      ]);
    });
    const evidence = evidenceRow("evidence", "Probability of the data", prior, data, matches.match, draws);
    const answer = shares
      ? `${sayKept(matches, draws)}, and each value’s share of those estimates its posterior probability.`
      : `${sayKept(matches, draws)}. A draw matches with probability ${context.say(evidence)}, so it takes more draws or a smaller sample.`;

    const y = shares?.map(({ simulated = 0 }) => simulated);
    const label = `${counted(totalKept, "draw")} kept`;
    const bars: Mark[] = y
      ? [{ kind: "bars", lower: values, upper: values, y, role: "posterior", simulated: true, label }]
      : [];
    const figure: Figure = {
      type: "figure",
      id: "matches-figure",
      title: "The posterior and the draws that match the data",
      description: answer,
      x: {
        label: scaleLabels.p,
        domain: sharedDomain(context, [values.length > 101 ? posterior : prior]),
        unfitted: [0, 1],
      },
      y: { label: "Probability", domain: [0, Math.min(1, headroom * Math.max(...working.posterior))] },
      marks: [...bars, { kind: "dots", x: values, y: working.posterior, stems: !y, role: "posterior", label: "Exact" }],
    };
    const counts: Table = {
      type: "table",
      id: "matches-table",
      title: "Draws of each value, and how many were kept",
      columns: [
        { label: "p", format: "plain", given: true, values, footer: "Sum" },
        { label: "Drawn", format: "count", simulated: true, values: matches.drawn, footer: draws },
        { label: "Kept", format: "count", simulated: true, values: matches.kept, footer: totalKept },
      ],
      folded: true,
    };
    return {
      answer,
      blocks: [
        figure,
        {
          type: "results",
          id: "matches-results",
          title: "Kept draws against the posterior",
          rows: [evidence, ...rows],
          isSelective: values.length > mostRows,
        },
        counts,
      ],
    };
  });
}
