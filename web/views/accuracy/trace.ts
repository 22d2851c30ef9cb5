import type { Comparison } from "../../../wasm/api/quantity.ts";
import type { Context } from "../../report/context.ts";
import type { Axis, Figure, Mark, Span } from "../../report/figure.ts";
import { formatPlain } from "../../report/format.ts";
import { panel } from "../../report/panel.ts";
import type { Panel, Row } from "../../report/report.ts";
import { counted } from "../../report/words.ts";
import type { Study } from "./study.ts";
import { type Findings, runsAtEachSize } from "./survey.ts";

const sizeAxis = ({ sizes }: Findings): Axis => ({
  label: "Draws S",
  log: true,
  domain: [sizes[0] ?? 1, sizes.at(-1) ?? 10],
});

const along = ({ trace }: Findings, valueIn: (at: Comparison) => number | undefined) =>
  trace.map((at) => valueIn(at) ?? Number.NaN);

const traceHeading = { id: "trace", question: "How does one run settle down?", half: true };
const precisionHeading = { id: "precision", question: "How large must S be?", half: true };

/** What stands in for the two panels while their pilot simulations run. */
export function awaitedPanels(): Panel[] {
  const answer = "The errors are still being worked out.";
  return [
    { ...traceHeading, answer, blocks: [] },
    { ...precisionHeading, answer, blocks: [{ type: "control", id: "margin" }] },
  ];
}

export function tracePanel(context: Context, study: Study, exact: Row, findings: Findings): Panel {
  return panel(traceHeading, () => {
    const { sizes: x, domain, refusal } = findings;
    if (!domain) throw refusal;
    const say = (value?: number) => context.say({ ...exact, exact: value ?? null });
    const { simulated, ordinary, approximate } = findings.trace.at(-1) as Comparison;
    const others = ordinary && [...new Set(ordinary.map(say))].join(" to ");
    const answer =
      simulated === undefined
        ? `${exact.label} ${findings.trace.at(-1)?.reason}.`
        : `After ${counted(x.at(-1) ?? 0, "draw")} this run gives ${say(simulated)}` +
          `${others ? `, and ${approximate ? "about" : "at least"} 95% of runs give ${others}` : ""}.`;

    // An infinite end of the funnel runs to the edge of the picture.
    const edge = (end: 0 | 1) =>
      along(findings, (at) => at.ordinary?.[end]).map((y) => (Math.abs(y) === Infinity ? domain[y > 0 ? 1 : 0] : y));
    const marks: (Mark | false)[] = [
      !!ordinary && { kind: "area", x, y: edge(1), base: edge(0), role: "guide", label: "95% of runs" },
      exact.exact !== null &&
        Number.isFinite(exact.exact) && { kind: "level", y: exact.exact, role: "data", label: "Exact", given: false },
      {
        kind: "line",
        x,
        y: along(findings, (at) => at.simulated),
        role: "posterior",
        simulated: true,
        label: "This run",
      },
    ];
    const figure: Figure = {
      type: "figure",
      id: "trace-figure",
      title: `The running estimate of ${study.name}`,
      description: answer,
      x: sizeAxis(findings),
      y: { label: exact.label, domain },
      marks: marks.filter((mark) => !!mark),
    };
    return { answer, blocks: [figure] };
  });
}

/** The line of slope 1/√S lies this many times above the errors, so that it hides none and leaves room for labels. */
const guideHeight = 7;

/** Whole powers of ten round the errors, of which a count's may plunge to nothing. */
function errorDomain(errors: number[]): Span {
  const shown = errors.filter((error) => error > 1e-100 && error < 1e100);
  if (shown.length === 0) return [0.001, 1];
  const most = Math.max(...shown);
  const least = Math.max(Math.min(...shown), most / 1e4);
  return [10 ** Math.floor(Math.log10(least / 1.2)), 10 ** Math.ceil(Math.log10(guideHeight * most))];
}

function errorFigure(study: Study, findings: Findings): Figure {
  const x = sizeAxis(findings);
  const expected = along(findings, (at) => at.standardError || undefined);
  const seen = findings.repeats.map(({ estimates }) => estimates.rootMeanSquareError || Number.NaN);
  const domain = errorDomain(expected.some(Boolean) ? expected : seen);
  const start = Math.min(domain[1], guideHeight * (expected.find(Boolean) ?? domain[1]));
  const slope = x.domain.map((size) => start * Math.sqrt(x.domain[0] / size));
  return {
    type: "figure",
    id: "precision-figure",
    title: `The error of ${study.name} against S`,
    description: "Both axes are logarithmic. A hundred times the draws usually give a tenth of the error.",
    x,
    y: { label: "Error", log: true, domain },
    marks: [
      { kind: "line", x: x.domain, y: slope, role: "guide", label: "Slope of 1/√S", given: true },
      { kind: "line", x: findings.sizes, y: expected, role: "posterior", label: "Standard error" },
      {
        kind: "dots",
        x: study.sizes.slice(0, seen.length),
        y: seen,
        role: "event",
        label: `Seen in ${formatPlain(runsAtEachSize)} runs`,
      },
    ],
  };
}

export function precisionPanel(context: Context, study: Study, findings: Findings, needed: number | null): Panel {
  const margin = formatPlain(context.scenario.margin);
  return panel(precisionHeading, () => {
    if (!findings.domain) throw findings.refusal;
    const hasError = findings.trace.some(({ ordinary }) => ordinary);
    const reason = hasError ? "would be more than the longest run allowed" : "does not exist";
    const row: Row = {
      id: "accuracy-draws-needed",
      label: `S needed for ±\u202f${margin} (rounded up)`,
      exact: needed,
      format: "count",
      ...(needed === null && { reason }),
      formula: [
        "\\text{the least } S \\text{, to two digits, at and above which at least 95 runs in 100 come within the margin}",
        "",
      ],
    };
    const aim = `to come within ${margin} of the exact value in 95% of runs`;
    const cost =
      needed === null
        ? "more than the longest run allowed"
        : `${needed > 10 ? "about " : ""}${counted(needed, "draw")}`;
    const dots = "Each dot is a root-mean-square error, so any bias lifts it above the standard error.";
    return {
      answer: hasError
        ? `It takes ${cost} ${aim}.`
        : "This quantity has no Monte Carlo error for more draws to shrink.",
      blocks: [
        hasError && errorFigure(study, findings),
        hasError && { type: "note", id: "precision-note", text: dots, given: true },
        { type: "control", id: "margin" },
        { type: "results", id: "precision-results", title: "The draws needed", rows: [row] },
      ],
    };
  });
}
