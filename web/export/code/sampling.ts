import type { Subject } from "../../../wasm/api/subject.ts";
import { type Held, hold } from "./belief.ts";
import { holdAlpha } from "./categories.ts";
import { contrastOf } from "./contrast.ts";
import type { Script } from "./script.ts";

/** An index for each of S draws. */
const pick = (weights: string): string => `sample(length(${weights}), S, TRUE, ${weights})`;

/** Beliefs in different groups draw independently. */
function beliefDraws(script: Script, { name, a, b, w, p, mass, isOneCurve }: Held, group = 0): string {
  const stem = name + (script.suffix(`${name} group`, group) && `_${group}`);
  if (isOneCurve) return script.define(`${stem}_draws`, `rbeta(S, ${a}, ${b})`);
  // Where one kind of part is all but ruled out, its weights still have to sum to 1.
  const among = (weights: string) =>
    pick(w && mass ? script.define(`${weights}_share`, `(${weights} + 1e-300) / sum(${weights} + 1e-300)`) : weights);
  const fromPoints = mass && `${p}[${among(mass)}]`;
  const curve = w && script.define(`${stem}_curve`, among(w));
  const fromCurves = `rbeta(S, ${a}[${curve}], ${b}[${curve}])`;
  const draws = w && mass ? `ifelse(runif(S) < sum(${w}), ${fromCurves}, ${fromPoints})` : w ? fromCurves : fromPoints;
  return script.define(`${stem}_draws`, draws);
}

/** S draws of a subject. Those of a proportion are of p, whatever its scale. */
export function drawsOf(script: Script, subject: Subject): string {
  switch (subject.kind) {
    case "proportion":
      return beliefDraws(script, hold(script, subject.belief), subject.group);
    case "count": {
      const p = beliefDraws(script, hold(script, subject.belief), subject.group);
      return script.define(p.replace("_draws", "_pred_draws"), `rbinom(S, ${subject.trials}, ${p})`);
    }
    case "contrast": {
      const pair = [subject.first, subject.second].map((belief, group) =>
        beliefDraws(script, hold(script, belief), group),
      );
      return script.define("contrast_draws", `${contrastOf(script, subject.scale)}(${pair.join(", ")})`);
    }
    case "choice":
      throw new Error("There is no code for a choice.");
  }
  const shares = script.define("share_draws", `rdirichlet(S, ${holdAlpha(script, subject.alpha)})`);
  const column = (category: number) => `${shares}[, ${category + 1}]`;
  if (subject.kind === "share") return column(subject.category);
  if (subject.kind === "leader") return script.define("leader_draws", `max.col(${shares}, "first") - 1`);
  const contrast = contrastOf(script, subject.scale);
  return script.define("contrast_draws", `${contrast}(${column(subject.first)}, ${column(subject.second)})`);
}
