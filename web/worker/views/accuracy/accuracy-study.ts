import { m } from "../../../../messages/text.ts";
import type { RunSummary } from "../../../../wasm/api/accuracy.ts";
import { LabError } from "../../../../wasm/api/errors.ts";
import type { Lab } from "../../../../wasm/api/lab.ts";
import type { Comparison } from "../../../../wasm/api/quantity.ts";
import type { Span } from "../../../model/report/figure.ts";
import { contentQuestion } from "../../report/measure.ts";
import type { Target } from "./target.ts";

// The view's long work, in steps, and what it has found so far.

export const runsAtEachSize = 1000;
const stepMilliseconds = 6;
const sizesPerDecade = 18;

export interface Repeats {
  estimates: RunSummary;
  /** Of the probability inside each run's interval. */
  content: RunSummary;
}

export interface Findings {
  /** The sizes along the trace, the ladder's among them, and one run's estimate at each. */
  sizes: number[];
  trace: Comparison[];
  /** The values that the estimates are drawn over. Set once the trace is complete. */
  domain?: Span;
  /** For each size of the ladder, as it is finished. */
  repeats: Repeats[];
  failure?: LabError;
  /** From 0 to 1. */
  done: number;
}

function traceSizes(ladder: number[]): number[] {
  const [first, last] = [Math.min(10, ...ladder), Math.max(100, ...ladder)];
  const length = Math.ceil(sizesPerDecade * Math.log10(last / first));
  const spaced = Array.from({ length }, (_, index) => Math.round(first * 10 ** (index / sizesPerDecade)));
  return [...new Set([...spaced, ...ladder, last])].sort((one, other) => one - other);
}

/** The funnel with a margin, or the run itself where there is no funnel. It stays within the values possible. */
function domainOf(trace: Comparison[], [least, most]: Span): Span {
  const hasFunnel = trace.some(({ ordinary }) => ordinary);
  const values = trace
    .flatMap(({ exact, ordinary = [], simulated }) => [exact, ...(hasFunnel ? ordinary : [simulated])])
    .filter((value): value is number => Math.abs(value ?? Number.NaN) < 1e100);
  const [lower, upper] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const margin = upper - lower > 1e-12 * Math.abs(upper) + 1e-100 ? (upper - lower) / 5 : Math.abs(upper) / 10 + 0.01;
  return [Math.max(least, lower - margin), Math.min(most, upper + margin)];
}

function possibleValues({ subject, question: { quantity } }: Target): Span {
  const scale = "scale" in subject ? subject.scale : undefined;
  const isSigned = scale === "log-odds" && !["probability", "sd", "width"].includes(quantity.kind);
  return [isSigned ? -Infinity : 0, scale === "p" || quantity.kind === "probability" ? 1 : Infinity];
}

/** Does `total` units of work in parts of a few milliseconds, or longer where each call is slow to set up. */
function* inParts(total: number, work: (start: number, count: number) => void, most = total): Generator<void> {
  const timed = (start: number, count: number) => {
    const began = performance.now();
    work(start, count);
    return performance.now() - began;
  };
  const aim = Math.max(stepMilliseconds, 4 * timed(0, 0));
  for (let [start, wanted] = [0, 4]; start < total; ) {
    const count = Math.min(wanted, most, total - start);
    wanted = Math.ceil(count * Math.min(4, aim / timed(start, count)));
    start += count;
    yield;
  }
}

function* repeatAll(lab: Lab, target: Target, seed: number, findings: Findings, domain: Span): Generator<void> {
  const { subject, sizes } = target;
  const quantities = [target.question.quantity, contentQuestion(target.interval).quantity] as const;
  const allDraws = runsAtEachSize * sizes.reduce((sum, size) => sum + size);
  lab.check("repeatedDraws", m("field.repeatedDraws"), allDraws);
  for (const draws of sizes) {
    const columns = [new Float64Array(runsAtEachSize), new Float64Array(runsAtEachSize)] as const;
    yield* inParts(runsAtEachSize, (skip, runs) => {
      const parts = lab.repeat(subject, { quantities, draws, seed, runs, skip });
      for (const [index, part] of parts.entries()) columns[index]?.set(part, skip);
      findings.done += (runs * draws) / allDraws;
    });
    const summary = (index: 0 | 1) =>
      lab.summariseRuns(subject, { quantity: quantities[index], draws, estimates: columns[index], domain });
    findings.repeats.push({ estimates: summary(0), content: summary(1) });
  }
}

function* explore(lab: Lab, target: Target, seed: number, withRepeats: boolean, findings: Findings): Generator<void> {
  const { quantity } = target.question;
  const extend = (start: number, count: number) =>
    findings.trace.push(
      ...lab.trace(target.subject, { quantity, sizes: findings.sizes.slice(start, start + count), seed }),
    );
  try {
    // The sizes grow quickly, so the time of one part says little about a much longer one.
    yield* inParts(findings.sizes.length, extend, sizesPerDecade);
    findings.domain = domainOf(findings.trace, possibleValues(target));
    yield;
    if (withRepeats) yield* repeatAll(lab, target, seed, findings, findings.domain);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    findings.failure = error;
  }
}

export interface AccuracyStudy {
  findings: Findings;
  work: Generator<void>;
}

/** A study carries on where it was left, so that stepping through single draws does not start the repeats again. */
export function accuracyStudyOf(lab: Lab, target: Target, seed: number, withRepeats: boolean): AccuracyStudy {
  return lab.cache.recall(
    ["accuracy", target.subject, target.question.quantity, target.interval, target.sizes, seed, withRepeats],
    () => {
      const findings: Findings = { sizes: traceSizes(target.sizes), trace: [], repeats: [], done: 0 };
      return { findings, work: explore(lab, target, seed, withRepeats, findings) };
    },
  );
}
