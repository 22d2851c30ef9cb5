import type { IntervalOptions, Quantity } from "../../../wasm/api/quantity.ts";
import type { Subject } from "../../../wasm/api/subject.ts";
import { roundTo } from "../../report/format.ts";
import { statedBound } from "../../report/stated-bound.ts";
import { hold } from "./belief.ts";
import { categoryContrastLaw, leaderLaw, shareLaw } from "./categories.ts";
import { contrastLaw } from "./contrast.ts";
import { highestEnds } from "./density.ts";
import { holds, type Law } from "./law.ts";
import { countLaw, onScale, proportionLaw } from "./proportion.ts";
import type { Script } from "./script.ts";

function lawOf(script: Script, subject: Subject): Law {
  switch (subject.kind) {
    case "proportion":
      return proportionLaw(script, hold(script, subject.belief), subject.scale);
    case "count":
      return countLaw(script, hold(script, subject.belief), subject.trials);
    case "contrast":
      return contrastLaw(script, hold(script, subject.first), hold(script, subject.second), subject.scale);
    case "share":
      return shareLaw(script, subject);
    case "category-contrast":
      return categoryContrastLaw(script, subject);
    default:
      return leaderLaw(script, subject as Subject & { kind: "leader" });
  }
}

/** The probabilities below the two ends of an interval between quantiles. */
function cutsOf({ level, kind }: IntervalOptions): number[] {
  const outside = Number((1 - level).toFixed(15));
  const half = outside / 2;
  return kind === "lower-tail" ? [0, level] : kind === "upper-tail" ? [outside, 1] : [half, roundTo(1 - half, 15)];
}

/** A quantity's exact value and, given the draws, its estimate. */
export function quantityCode(script: Script, subject: Subject, quantity: Quantity, draws = ""): [string, string?] {
  const law = lawOf(script, subject);
  const scale = (subject.kind === "proportion" && subject.scale) || "p";
  const on = (p: string | number) => onScale(p, scale);
  const sampled = (probability: string | number) =>
    `quantile(${draws}, ${probability}${law.hasAtoms ? ", type = 1" : ""})`;

  /** The ends of the likeliest values that reach the level, and their exact probability. */
  const set = ([values, prob]: string[], level: number, isSimulated = false) => {
    const tally = isSimulated ? `tabulate(match(${draws}, ${values}), length(${values})) / length(${draws})` : prob;
    const members = script.define(`${law.name}_${isSimulated ? "simulated_" : ""}set`, `likeliest(${tally}, ${level})`);
    return [`min(${values}[${members}])`, `max(${values}[${members}])`, `sum(${prob}[${members}])`];
  };
  const between = (ends: (string | number)[]) => [...ends, law.probability({ atLeast: ends[0], atMost: ends[1] })];

  /** An interval's lower end, upper end and probability: exact, then simulated. */
  function interval({ level, kind }: IntervalOptions, piece?: number): (string | number)[][] {
    if (kind !== "highest") {
      const endsBy = (quantile: Law["quantile"]) =>
        between(cutsOf({ level, kind }).map((cut) => law.ends[cut] ?? quantile(cut)));
      return [endsBy(law.quantile), endsBy(sampled)];
    }
    if (law.table) return [set(law.table, level), draws ? set(law.table, level, true) : []];
    const held = hold(script, (subject as Subject & { kind: "proportion" }).belief);
    if (held.points.reduce((sum, { weight }) => sum + weight, 0) >= level * (1 - 1e-9)) {
      return [set(proportionLaw(script, { ...held, a: "" }).table ?? [], level), []];
    }
    const [lower, upper] = highestEnds(script, held, scale, level);
    const ends =
      piece === undefined ? [`min(${lower})`, `max(${upper})`] : [lower, upper].map((side) => `${side}[${piece + 1}]`);
    const inside = `sum(sapply(which(${lower} >= 0), function(i) ${between([`${lower}[i]`, `${upper}[i]`])[2]}))`;
    return [
      [...ends, inside],
      ends.map((atMost) => sampled(script.define(`${law.name}_cut`, `round(${law.probability({ atMost })}, 12)`))),
    ];
  }

  const both = (pair: (string | number)[][], say: (parts: (string | number)[]) => unknown) =>
    pair.map((parts) => (parts.length > 0 ? say(parts) : undefined)) as [string, string?];
  switch (quantity.kind) {
    case "mean":
      return [law.mean(), `mean(${on(draws)})`];
    case "sd":
      return [`sqrt(${law.variance()})`, `sd(${on(draws)})`];
    case "quantile":
      return [on(law.quantile(quantity.probability)), on(sampled(quantity.probability))];
    case "probability": {
      const event = Object.fromEntries(
        Object.entries(quantity.event).map(([key, end]) => [key, statedBound(end, scale)]),
      );
      return [law.probability(event), `mean(${holds(draws, event)})`];
    }
  }
  const parts =
    "level" in quantity
      ? interval({ level: quantity.level, kind: "highest" })
      : interval(quantity.interval, "piece" in quantity ? quantity.piece : undefined);
  return both(parts, ([lower = "", upper = "", inside]) => {
    if (quantity.kind === "width") return `${on(upper)} - ${on(lower)}`;
    return quantity.kind.endsWith("lower") ? on(lower) : quantity.kind.endsWith("upper") ? on(upper) : inside;
  });
}
