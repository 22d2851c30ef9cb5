import { superscript } from "../../../messages/numbers.ts";
import type { Text } from "../../../messages/text.ts";
import { m, plain } from "../../../messages/text.ts";
import { farLog } from "../../model/report/formula.ts";
import { fromLog } from "./model-probabilities.ts";

/** The Bayes factors at which evidence earns a stronger word, after Jeffreys (1961, appendix B) with his half powers of ten rounded. */
const strengths = [
  [100, "decisive"],
  [30, "veryStrong"],
  [10, "strong"],
  [3, "moderate"],
] as const;

/** How strongly a Bayes factor of at least 1, given by its logarithm, favours one model over another. */
export function sayEvidence(log: number, best: Text, next: Text): Text {
  if (log < 1e-9) return m("models.equal", { best, next });
  if (!Number.isFinite(log)) return m("models.rulesOut", { next });
  const power = Math.round(log / Math.LN10);
  const huge = power < 1e6 ? `10${superscript(power)}` : m("models.power", { power });
  // A factor keeps the digit that tells it from 1, or from a threshold just above it.
  const gap = Math.min(log, ...strengths.map(([min]) => Math.log(min) - log).filter((above) => above > 1e-9));
  const significant = Math.max(2, 1 - Math.floor(Math.log10(gap)));
  const factor = log > farLog ? m("models.about", { huge }) : plain(fromLog(log), significant);
  const strength = strengths.find(([min]) => log >= Math.log(min) - 1e-9)?.[1] ?? "weak";
  return m("models.favours", { best, next, factor, strength });
}
