import type { Comparison } from "../../../wasm/api/quantity.ts";
import type { Context } from "../../report/context.ts";
import type { Figure, Mark, Span } from "../../report/figure.ts";
import { formatPercent, formatPlain } from "../../report/format.ts";
import { panel } from "../../report/panel.ts";
import type { Panel, Row, Table } from "../../report/report.ts";
import { shortAxisLabel, sizeLabel } from "./ladder.ts";
import type { Study } from "./study.ts";
import { type Findings, type Repeats, runsAtEachSize } from "./survey.ts";

const runs = formatPlain(runsAtEachSize);

interface Rung {
  size: number;
  expected?: Comparison;
  /** Absent until its runs are done. */
  found?: Repeats;
}

function spreadFigure(context: Context, { size, found }: Rung, exact: Row, domain: Span): Figure {
  const { bins, mean = null, sd = null } = found?.estimates ?? {};
  const say = (value: number | null) => context.say({ ...exact, exact: value });
  const beyond = bins?.counts.reduce((left, count) => left - count, found?.estimates.runs ?? 0) ?? 0;
  const marks: Mark[] = [];
  if (bins?.heights.length) {
    const [lower, upper] = [bins.edges.slice(0, -1), bins.edges.slice(1)];
    marks.push({ kind: "bars", lower, upper, y: bins.heights, role: "posterior", simulated: true });
  }
  if (exact.exact !== null && Number.isFinite(exact.exact)) marks.push({ kind: "rule", x: exact.exact, role: "guide" });
  return {
    type: "figure",
    id: `repeats-${size}`,
    title: sizeLabel(size),
    description: !found
      ? "Not yet run."
      : mean === null || sd === null
        ? "The runs give no finite estimates."
        : `The estimates of ${runs} runs have mean ${say(mean)} and sd ${say(sd)}.`,
    size: "small",
    x: { label: shortAxisLabel("Estimate", "Estimate", beyond), domain, unfitted: "bare" },
    y: { label: "", bare: true, domain: [0, 1.1 * Math.max(0.01, ...(bins?.heights ?? []))] },
    marks,
  };
}

function repeatsTable(rungs: Rung[], { format, spread }: Row, level: number): Table {
  const column = (valueIn: (rung: Rung) => number | null | undefined) =>
    rungs.map((rung) => valueIn(rung) ?? Number.NaN);
  return {
    type: "table",
    id: "repeats-table",
    title: `${runs} runs at each size`,
    columns: [
      { label: "S", values: column(({ size }) => size), format: "count", given: true },
      {
        label: "Mean estimate",
        values: column(({ found }) => found?.estimates.mean),
        format: format === "count" ? "number" : format,
        spread,
        simulated: true,
      },
      { label: "Sd of estimates", values: column(({ found }) => found?.estimates.sd), spread, simulated: true },
      { label: "Standard error", values: column(({ expected }) => expected?.standardError), spread },
      { label: "Share ordinary", values: column(({ found }) => found?.estimates.ordinaryShare), format: "plain" },
      {
        label: `“${formatPercent(level)}” interval holds`,
        values: column(({ found }) => found?.content.mean),
        format: "probability",
      },
    ],
  };
}

export function repeatsPanel(context: Context, study: Study, exact: Row, findings: Findings): Panel {
  return panel({ id: "repeats", question: `How do ${runs} runs differ?` }, () => {
    const { domain, refusal } = findings;
    if (refusal || !domain) throw refusal;
    const rungs = study.sizes.map(
      (size, index): Rung => ({
        size,
        expected: findings.trace[findings.sizes.indexOf(size)],
        found: findings.repeats[index],
      }),
    );
    const { level } = study.interval;
    const holds = [...new Set([rungs[0], rungs.at(-1)])].flatMap((rung) => {
      const mean = rung?.found?.content.mean;
      return rung && typeof mean === "number" ? `${context.say(mean, "probability")} at ${sizeLabel(rung.size)}` : [];
    });
    return {
      answer:
        holds.length > 0
          ? `Their “${formatPercent(level)}” intervals really hold, on average, a probability of ${holds.join(" and ")}.`
          : "Each run gives its own estimate.",
      blocks: [
        {
          type: "gallery",
          id: "repeats-figures",
          title: `Estimates of ${study.name}`,
          figures: rungs.map((rung) => spreadFigure(context, rung, exact, domain)),
        },
        {
          type: "note",
          id: "repeats-note",
          text: `Bars count the runs’ estimates of ${study.name}.${exact.exact === null ? "" : " The dashed line is the exact value."}`,
          given: true,
        },
        repeatsTable(rungs, exact, level),
      ],
    };
  });
}
