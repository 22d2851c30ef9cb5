import { type Code, code } from "../../report/code.ts";
import type { Context } from "../../report/context.ts";
import { tex, withinDoubles } from "../../report/format.ts";
import { panel } from "../../report/panel.ts";
import type { Panel, Row } from "../../report/report.ts";
import { sayBelief, soleCurve } from "../../report/words.ts";
import type { Group } from "./posteriors.ts";

type Fraction = [top: string, bottom: string];

/** The Bayes factor for one proportion, in symbols and in numbers. */
function fractionsOf(context: Context, first: Group, second: Group, logFactor: number): [Fraction, Fraction] {
  const [one, two] = [soleCurve(first.prior), soleCurve(second.prior)];
  if (!one || !two) {
    const logAlone = context.lab.logEvidence(second.prior, second.data);
    return [
      ["P(y_2 \\mid y_1, \\text{one})", "P(y_2 \\mid \\text{two})"],
      [`e^{${tex(logAlone + logFactor)}}`, `e^{${tex(logAlone)}}`],
    ];
  }
  const after = ({ a, b }: typeof one, ...groups: Group[]) => {
    const successes = groups.map(({ data }) => data.successes);
    const failures = groups.map(({ data }) => data.trials - data.successes);
    return `B(${[tex(a), ...successes].join(" + ")}, ${[tex(b), ...failures].join(" + ")})`;
  };
  return [
    ["B(a_1 + y_1 + y_2, b_1 + f_1 + f_2) B(a_2, b_2)", "B(a_1 + y_1, b_1 + f_1) B(a_2 + y_2, b_2 + f_2)"],
    [`${after(one, first, second)} ${after(two)}`, `${after(one, first)} ${after(two, second)}`],
  ];
}

export function sharedPanel(context: Context, first: Group, second: Group): Panel {
  return panel({ id: "shared", question: "Is there one proportion, or two?" }, () => {
    const { value, log } = context.lab.sharedFactor(first, second);
    const [symbols, numbers] = fractionsOf(context, first, second, log);
    const { data } = second;
    const logCode = code`${{ belief: first.subject.belief, data }} - ${{ belief: second.prior, data }}`;
    const row = (
      id: string,
      label: string,
      exact: number,
      inCode: Code,
      write: (fraction: Fraction) => string,
    ): Row => ({
      id,
      label,
      exact,
      format: "number",
      code: [inCode],
      formula: [write(symbols), write(numbers)],
    });
    const over = ([top, bottom]: Fraction) => `\\frac{${top}}{${bottom}}`;
    const forOne = row("shared-factor", "Bayes factor for one", withinDoubles(value, log), code`exp(${logCode})`, over);
    const forTwo = row(
      "separate-factor",
      "Bayes factor for two",
      withinDoubles(1 / value, log),
      code`1 / exp(${logCode})`,
      ([top, bottom]) => over([bottom, top]),
    );
    const logRow = row(
      "shared-log-factor",
      "Natural log of the factor for one",
      log,
      logCode,
      (each) => `\\log ${over(each)}`,
    );

    const answer =
      Math.abs(log) < 1e-9
        ? "The data favour neither one shared proportion nor two."
        : log === Number.NEGATIVE_INFINITY
          ? "The data rule out one shared proportion."
          : log > 0
            ? `The data favour one shared proportion over two, by ${context.say(forOne)} to 1.`
            : `The data favour two proportions over one shared, by ${context.say(forTwo)} to 1.`;
    const text = `The shared proportion takes the prior for ${first.name}: ${sayBelief(first.prior)}. The factor depends on both priors, however large the samples.`;
    return {
      answer,
      blocks: [
        {
          type: "results",
          id: "shared-results",
          title: "One shared proportion against two",
          rows: [forOne, forTwo, { ...logRow, format: "signed" }],
        },
        { type: "note", id: "shared-note", text, given: true },
      ],
    };
  });
}
