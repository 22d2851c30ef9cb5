import type { Belief } from "../../wasm/api/belief.ts";
import type { Method, Quantity } from "../../wasm/api/quantity.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import { formatPercent, formatPlain, formatValue } from "../report/format.ts";
import type { Row } from "../report/report.ts";
import { boundsInWords, counted, isDiscrete, sayBelief, soleCurve } from "../report/words.ts";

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

/** How a set or a highest-density region is found among the draws. */
export function finding(method: Method, level: number, subject: Subject): string {
  const [share, values] = [formatPercent(level), subject.kind === "count" ? "counts" : "values"];
  switch (method) {
    case "commonest":
      return `Choose the commonest ${values}, ties together, until they make up at least ${share} of the draws`;
    case "shortest-run":
      return `Find the shortest run of ${values} that holds at least ${share} of the draws (of equally short runs, the fullest)`;
    case "shortest-interval":
      return `Find the shortest interval that holds ${share} of the draws, as HPDinterval in R’s coda package does`;
    case "densest":
      return subject.kind === "count" || (subject.kind === "proportion" && isDiscrete(subject.belief))
        ? `Keep the ${share} of the draws whose ${values} have the highest exact probability`
        : `Keep the ${share} of the draws where the density is highest, counting any draw of a point mass first. ` +
            "Each piece of the region runs from the least to the greatest kept draw between two valleys";
  }
}

export const partNames: Partial<Record<Quantity["kind"], string>> = {
  lower: "lower end",
  upper: "upper end",
  width: "width",
  content: "exact probability",
  "set-lower": "lowest value",
  "set-upper": "highest value",
  "set-probability": "share of the draws",
};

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
  return `the ${partNames[quantity.kind]} of their ${formatPercent(levelOf(quantity))} interval`;
}

export const levelOf = (quantity: Quantity): number =>
  "level" in quantity ? quantity.level : "interval" in quantity ? quantity.interval.level : Number.NaN;

/** How a row is simulated, in a sentence. */
export function recipeOf({ source, draws = 0, recipe, method }: Row): string {
  if (recipe || !source) return recipe ?? "";
  const { subject, quantity } = source;
  const run = `Draw ${drawing(subject)}. Do this ${counted(draws, "time")}`;
  if (!method) return `${run}, and take ${summary(quantity, subject)}.`;
  const whole = "piece" in quantity ? "this piece" : method === "shortest-interval" ? "that interval" : "the result";
  const owner = "level" in quantity ? "that set" : whole;
  return `${run}. ${finding(method, levelOf(quantity), subject)}. Take ${owner}’s ${partNames[quantity.kind]}.`;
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
