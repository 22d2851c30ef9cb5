import type { Belief } from "../../wasm/api/belief.ts";
import type { Quantity } from "../../wasm/api/quantity.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { formatPercent, formatPlain, formatValue } from "../report/format.ts";
import type { Row } from "../report/report.ts";
import { boundsInWords, counted, sayBelief, soleCurve } from "../report/words.ts";

const from = (belief: Belief) => `from ${soleCurve(belief) ? sayBelief(belief) : `the belief (${sayBelief(belief)})`}`;

function drawing(subject: Subject): string {
  const scale = "scale" in subject && subject.scale !== "p" && subject.scale?.replace("-r", " r");
  if ("alpha" in subject) {
    const kept =
      subject.kind === "share"
        ? "keep this category’s"
        : scale
          ? `work out the ${scale} of the two`
          : "note which is largest";
    return `shares from Dirichlet(${subject.alpha.map((each) => formatPlain(each, 7)).join(", ")}) and ${kept}`;
  }
  if (subject.kind === "choice") return "an alternative by its weight";
  if (subject.kind === "contrast") {
    return `p₁ ${from(subject.first)} and p₂ ${from(subject.second)}, and work out the ${scale} of p₂ against p₁`;
  }
  const count = subject.kind === "count" ? `, then a count from Binomial(${subject.trials}, p)` : "";
  return `p ${from(subject.belief)}${count}${scale ? ` and work out its ${scale}` : ""}`;
}

function summary(quantity: Quantity, subject: Subject): string {
  switch (quantity.kind) {
    case "mean":
      return "their mean";
    case "sd":
      return "their standard deviation";
    case "quantile":
      return `their ${formatPlain(quantity.probability)} quantile`;
    case "probability": {
      const isNumbered = subject.kind === "leader" || subject.kind === "choice";
      return `the share of them that ${isNumbered ? "give this one" : `are ${boundsInWords(quantity.event)}`}`;
    }
  }
  const part = {
    lower: "lower end",
    upper: "upper end",
    width: "width",
    content: "exact probability",
    probability: "exact probability",
  }[quantity.kind.replace("set-", "")];
  if ("level" in quantity)
    return `the ${part} of the commonest values that make up ${formatPercent(quantity.level)} of them`;
  return `the ${part} of their ${formatPercent(quantity.interval.level)} interval`;
}

/** How a row is simulated, in a sentence. */
export function recipeOf({ source, draws = 0, recipe }: Row): string {
  if (recipe || !source) return recipe ?? "";
  const { subject, quantity } = source;
  return `Draw ${drawing(subject)}. Do this ${counted(draws, "time")}, and take ${summary(quantity, subject)}.`;
}

export function firstDrawsOf({ source, draws = 0, spread }: Row, digits: number): string {
  if (!source?.firstDraws?.length) return "";
  const { subject, firstDraws } = source;
  // Readers count categories and alternatives from 1.
  const isNumbered = subject.kind === "leader" || subject.kind === "choice";
  const format = isNumbered || subject.kind === "count" ? "count" : "number";
  const shown = Array.from(firstDraws.slice(0, 6), (draw) =>
    formatValue(isNumbered ? draw + 1 : draw, { format, spread }, digits),
  );
  return `First draws: ${shown.join(", ")}${draws > shown.length ? ", …" : "."}`;
}
