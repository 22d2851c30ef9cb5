import type { Curve } from "../../../wasm/api/belief.ts";
import type { Data } from "../../../wasm/api/lab.ts";
import type { Shrinkage } from "../../../wasm/api/updating.ts";
import { code, sizeCode } from "../../report/code.ts";
import type { Context } from "../../report/context.ts";
import type { Figure } from "../../report/figure.ts";
import { formatPlain, tex } from "../../report/format.ts";
import { rowsOf } from "../../report/named-priors.ts";
import { panel } from "../../report/panel.ts";
import { scaleLabels } from "../../report/proportion.ts";
import type { Panel, Row, Table } from "../../report/report.ts";
import { partsTable } from "../../report/weighing.ts";
import { counted, isDiscrete, sayBelief, soleCurve } from "../../report/words.ts";
import { stageName, type Updated } from "./figures.ts";

// The sums by which a Beta prior can be updated by hand.

type Conjugate = Updated & { from: Curve; to: Curve };

const conjugates = (priors: Updated[]): Conjugate[] =>
  priors.flatMap((prior) => {
    const [from, to] = [soleCurve(prior.belief), soleCurve(prior.posterior)];
    return from && to ? { ...prior, from, to } : [];
  });

/** Shapes that were solved for have more digits than mean anything. */
const shapeFormat = ({ a, b }: Curve) => (`${a}${b}`.length > 24 ? "number" : "plain");

function countsTable(priors: Conjugate[], batches: Data[]): Table {
  const lines = [
    ...priors.map((prior) => ({ ...prior.from, source: stageName(prior, "Prior") })),
    ...batches.map(({ successes, trials }, index) => ({
      a: successes,
      b: trials - successes,
      source: batches.length > 1 ? `Batch ${index + 1}` : "Data",
    })),
    ...priors.map((prior) => ({ ...prior.to, source: stageName(prior, "Posterior") })),
  ];
  const format = priors.some(({ from }) => shapeFormat(from) === "number") ? "count" : "plain";
  const given = [...lines.keys()].slice(0, -priors.length);
  return {
    type: "table",
    id: "counts-table",
    title: "Successes and failures",
    columns: [
      { label: "Source", given: true, values: lines.map(({ source }) => source) },
      { label: "Successes", given, format, values: lines.map(({ a }) => a) },
      { label: "Failures", given, format, values: lines.map(({ b }) => b) },
    ],
    picked: priors.map((_, index) => lines.length - 1 - index),
  };
}

function shapeRows(prior: Conjugate, { successes, trials }: Data): Row[] {
  const { from, to, suffix } = prior;
  const row = (shape: "a" | "b", formula: Row["formula"]): Row => ({
    id: `posterior${suffix}-${shape}`,
    label: `Posterior shape ${shape}`,
    exact: to[shape],
    code: [{ belief: prior.posterior, shape }],
    format: shapeFormat(from),
    formula,
  });
  return rowsOf(prior, [
    row("a", ["a + y", `${tex(from.a)} + ${successes}`]),
    row("b", ["b + n - y", `${tex(from.b)} + ${trials} - ${successes}`]),
  ]);
}

function saySum(priors: Updated[], { successes, trials }: Data): string {
  const [{ posterior, isAlone }] = priors as [Updated];
  const added = `${counted(successes, "success", "successes")} to a and ${counted(trials - successes, "failure")} to b`;
  if (trials === 0) return "There is no data to add yet.";
  if (priors.every(({ belief }) => isDiscrete(belief)))
    return "Weight moves to the values that best predicted the data.";
  if (priors.some(({ belief }) => !soleCurve(belief))) {
    return `Weight moves to the parts that best predicted the data, and each curve adds ${added}.`;
  }
  return `The data adds ${added}, ${isAlone ? `which gives ${sayBelief(posterior)}` : "whatever the prior"}.`;
}

export function countsPanel(context: Context, priors: Updated[], batches: Data[]): Panel {
  const curves = conjugates(priors);
  return panel({ id: "counts", question: "How do the prior and the data add up?", half: curves.length > 0 }, () => {
    const data = context.lab.pool(batches);
    const others = priors.filter(({ belief }) => !soleCurve(belief));
    const rows = curves.flatMap((prior) => shapeRows(prior, data));
    return {
      answer: saySum(priors, data),
      blocks: [
        curves.length > 0 && countsTable(curves, batches),
        curves.length > 0 && { type: "results", id: "counts-results", title: "Posterior shapes", rows },
        ...others.map(({ name, suffix, isAlone, belief, posterior }) =>
          partsTable(`parts-table${suffix}`, `Parts of ${isAlone ? "the prior" : name}`, belief, posterior),
        ),
        ...priors.map(({ name, suffix, isAlone, belief, posterior }) => ({
          type: "derivation" as const,
          id: `derivation${suffix}`,
          title: `Why: prior times likelihood${isAlone ? "" : `, for ${name}`}`,
          prior: belief,
          data,
          posterior,
        })),
      ],
    };
  });
}

function weightRows(prior: Conjugate, { priorSize, priorWeight, dataWeight }: Shrinkage, trials: number): Row[] {
  const { from, suffix, before } = prior;
  const size = `${tex(from.a)} + ${tex(from.b)}`;
  const inCode = sizeCode(prior.belief);
  const weight = (whose: string, exact: number, symbols: string, numbers: string): Row => ({
    id: `${whose}${suffix}-weight`,
    label: `Weight of the ${whose}`,
    exact,
    format: "probability",
    code: [code`${whose === "data" ? trials : code`(${inCode})`} / (${inCode} + ${trials})`],
    formula: [`\\frac{${symbols}}{a + b + n}`, `\\frac{${numbers}}{${size} + ${trials}}`],
  });
  return rowsOf(prior, [
    { ...(before.row("mean") as Row), label: "Prior mean" },
    {
      id: `prior${suffix}-size`,
      label: "Prior sample size",
      exact: priorSize,
      format: shapeFormat(from),
      formula: ["a + b", size],
      code: [inCode],
    },
    weight("prior", priorWeight, "a + b", size),
    weight("data", dataWeight, "n", String(trials)),
  ]);
}

/** Two weights on a beam, which balances at the posterior mean. */
function balance({ before, after }: Conjugate, weights: Shrinkage, description: string): Figure {
  const [start, end] = [before.row("mean")?.exact ?? 0, weights.sampleProportion ?? 0];
  const room = 0.4 * Math.abs(end - start) || 0.1;
  const weight = (role: "prior" | "likelihood", label: string, x: number, y: number) =>
    ({ kind: "dots", x: [x], y: [y], stems: true, role, label, given: false }) as const;
  return {
    type: "figure",
    id: "average-figure",
    title: "The two weights balance at the posterior mean",
    description,
    size: "small",
    x: {
      label: scaleLabels.p,
      domain: [Math.max(0, Math.min(start, end) - room), Math.min(1, Math.max(start, end) + room)],
      unfitted: [0, 1],
    },
    y: { label: "Weight", domain: [0, 1.25] },
    marks: [
      weight("prior", "Prior mean", start, weights.priorWeight),
      weight("likelihood", "Sample", end, weights.dataWeight),
      { kind: "rule", x: after.row("mean")?.exact ?? 0, role: "posterior", label: "Posterior mean" },
    ],
  };
}

/** The posterior mean as a weighted average, for the priors that are one curve. */
export function averagePanel(context: Context, priors: Updated[], data: Data): Panel[] {
  const curves = conjugates(priors).map((prior) => ({ prior, weights: context.lab.shrinkage(prior.belief, data) }));
  const [first] = curves;
  if (!first) return [];
  const heading = { id: "average", question: "How much does the prior count in the posterior mean?", half: true };
  const build = () => {
    const { prior, weights } = first;
    const sample: Row = {
      id: "sample-proportion",
      label: "Sample proportion",
      exact: weights.sampleProportion,
      code: [`${data.successes} / ${data.trials}`],
      format: "proportion",
      ...(data.trials > 0
        ? { formula: ["\\frac{y}{n}", `\\frac{${data.successes}}{${data.trials}}`] }
        : { reason: "does not exist, because there is no data" }),
    };
    const say = (weight: number) => context.say(weight, "probability");
    const average =
      `${say(weights.priorWeight)} × ${context.say(prior.before.row("mean"))} + ` +
      `${say(weights.dataWeight)} × ${context.say(sample)} = ${context.say(prior.after.row("mean"))}`;
    const answer =
      data.trials === 0
        ? "With no data, the prior has all the weight."
        : prior.isAlone
          ? `The prior counts as ${formatPlain(weights.priorSize, 4)} observations against ${formatPlain(data.trials)}, so the mean is ${average}.`
          : `Its weight is ${curves.map((each) => `${say(each.weights.priorWeight)} for ${each.prior.name}`).join(", ")}.`;
    const rows = [sample, ...curves.flatMap((each) => weightRows(each.prior, each.weights, data.trials))];
    const results = { type: "results", id: "average-results", title: "The weighted average", rows } as const;
    return { answer, blocks: [prior.isAlone && data.trials > 0 && balance(prior, weights, answer), results] };
  };
  return [panel(heading, build)];
}
