import { allOf, m, percent } from "../../../../messages/text.ts";
import type { Comparison } from "../../../../wasm/api/quantity.ts";
import type { Figure, Mark, Span } from "../../../model/report/figure.ts";
import type { Panel, Row, Table } from "../../../model/report/report.ts";
import type { Context } from "../../report/context.ts";
import { panel } from "../../report/panel.ts";
import { type Findings, type Repeats, runsAtEachSize } from "./accuracy-study.ts";
import { shortAxisLabel, sizeLabel } from "./ladder.ts";
import type { Target } from "./target.ts";

const runs = runsAtEachSize;

interface AtSize {
  size: number;
  expected?: Comparison;
  /** Absent until its runs are done. */
  found?: Repeats;
}

function spreadFigure(context: Context, { size, found }: AtSize, exact: Row, domain: Span): Figure {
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
      ? m("accuracy.notYetRun")
      : mean === null || sd === null
        ? m("accuracy.runsGiveNo")
        : m("accuracy.runSummary", { runs, mean: say(mean), sd: say(sd) }),
    size: "small",
    x: {
      ...shortAxisLabel(m("accuracy.estimateLabel"), m("accuracy.estimateLabel"), beyond),
      domain,
      unfitted: "bare",
    },
    y: { label: "", bare: true, domain: [0, 1.1 * Math.max(0.01, ...(bins?.heights ?? []))] },
    marks,
  };
}

function repeatsTable(atSizes: AtSize[], { format, spread }: Row, level: number): Table {
  const column = (valueIn: (atSize: AtSize) => number | null | undefined) =>
    atSizes.map((atSize) => valueIn(atSize) ?? Number.NaN);
  return {
    type: "table",
    id: "repeats-table",
    title: m("accuracy.runsAtEach", { runs }),
    columns: [
      { label: "S", values: column(({ size }) => size), format: "count", given: true },
      {
        label: m("accuracy.meanEstimate"),
        values: column(({ found }) => found?.estimates.mean),
        format: format === "count" ? "number" : format,
        spread,
        simulated: true,
      },
      {
        label: m("accuracy.sdOfEstimates"),
        values: column(({ found }) => found?.estimates.sd),
        spread,
        simulated: true,
      },
      { label: m("accuracy.standardError"), values: column(({ expected }) => expected?.standardError), spread },
      {
        label: m("accuracy.shareOrdinary"),
        values: column(({ found }) => found?.estimates.ordinaryShare),
        format: "plain",
      },
      {
        label: m("accuracy.holds", { level: percent(level) }),
        values: column(({ found }) => found?.content.mean),
        format: "probability",
      },
    ],
  };
}

export function repeatsPanel(context: Context, target: Target, exact: Row, findings: Findings): Panel {
  return panel({ id: "repeats", question: m("accuracy.runsDiffer", { runs }), folded: true }, () => {
    const { domain, failure } = findings;
    if (failure || !domain) throw failure;
    const atSizes = target.sizes.map(
      (size, index): AtSize => ({
        size,
        expected: findings.trace[findings.sizes.indexOf(size)],
        found: findings.repeats[index],
      }),
    );
    const { level } = target.interval;
    const holds = [...new Set([atSizes[0], atSizes.at(-1)])].flatMap((atSize) => {
      const mean = atSize?.found?.content.mean;
      return atSize && typeof mean === "number"
        ? m("accuracy.valueAt", { value: context.say(mean, "probability"), size: sizeLabel(atSize.size) })
        : [];
    });
    return {
      answer:
        holds.length > 0
          ? m("accuracy.reallyHold", { level: percent(level), holds: allOf(holds) })
          : m("accuracy.eachRunGives"),
      blocks: [
        {
          type: "gallery",
          id: "repeats-figures",
          title: m("accuracy.estimatesOf", { name: target.name }),
          figures: atSizes.map((atSize) => spreadFigure(context, atSize, exact, domain)),
        },
        {
          type: "note",
          id: "repeats-note",
          text: m("accuracy.bars", { name: target.name, hasExact: exact.exact !== null }),
          given: true,
        },
        repeatsTable(atSizes, exact, level),
      ],
    };
  });
}
