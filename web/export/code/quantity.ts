import type { IntervalOptions, Method, Quantity } from "../../../wasm/api/quantity.ts";
import type { Subject } from "../../../wasm/api/subject.ts";
import { roundTo } from "../../report/format.ts";
import { statedBound } from "../../report/stated-bound.ts";
import { hold } from "./belief.ts";
import { categoryContrastLaw, leaderLaw, shareLaw } from "./categories.ts";
import { contrastLaw } from "./contrast.ts";
import { holds, type Law } from "./law.ts";
import { countLaw, onScale, proportionLaw } from "./proportion.ts";
import { highestParts, type Parts, setParts } from "./regions.ts";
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
export function quantityCode(
  script: Script,
  subject: Subject,
  quantity: Quantity,
  draws = "",
  method?: Method,
): [string, string?] {
  const law = lawOf(script, subject);
  const scale = (subject.kind === "proportion" && subject.scale) || "p";
  const on = (p: string | number) => onScale(p, scale);
  const sampled = (probability: string | number) =>
    `quantile(${draws}, ${probability}${law.hasAtoms ? ", type = 1" : ""})`;

  /** An interval's exact parts, and any simulated ones. */
  function interval({ level, kind }: IntervalOptions, piece?: number): Parts[] {
    if (kind !== "highest") {
      return [law.quantile, sampled].map((quantile) => {
        const [atLeast = "", atMost = ""] = cutsOf({ level, kind }).map((cut) => law.ends[cut] ?? quantile(cut));
        const [lower, upper] = [on(atLeast), on(atMost)];
        return { lower, upper, width: `${upper} - ${lower}`, content: law.probability({ atLeast, atMost }) };
      });
    }
    const run = draws && method ? { draws, method } : undefined;
    if (law.table) return setParts(script, law, level, scale, run);
    const held = hold(script, (subject as Subject & { kind: "proportion" }).belief);
    if (held.points.reduce((sum, { weight }) => sum + weight, 0) >= level * (1 - 1e-9))
      return setParts(script, proportionLaw(script, { ...held, a: "" }), level, scale, run, true);
    return highestParts(script, held, level, scale, piece, run);
  }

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
  const [exact, simulated] = parts.map((part) => {
    if (quantity.kind === "set-probability") return part.share ?? part.content;
    return part[quantity.kind.replace("set-", "") as keyof Parts];
  });
  return [exact ?? "", simulated];
}
