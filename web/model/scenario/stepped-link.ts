import { writeBatches } from "../input/batches.ts";
import { fitsOrder, onesIn } from "../input/observations.ts";
import { type RawScenario, readScenario } from "./schema.ts";

/**
 * A link holds no order. So that it opens at the same step with the same counts, its data is cut into batches before
 * and after the last observation seen.
 */
export function cutAtStep(rawScenario: RawScenario): RawScenario {
  if (!rawScenario.order || !rawScenario.step || rawScenario.view !== "update") return {};
  const { data, order = "", step = 0 } = readScenario(rawScenario).scenario;
  if (step === 0 || step >= order.length || !fitsOrder(data, order)) return {};
  const totals = data.map((_, index) => data.slice(0, index + 1).reduce((sum, { trials }) => sum + trials, 0));
  const ends = new Set([step - 1, step, ...totals]);
  const cuts = [...ends].filter((end) => end > 0).sort((one, other) => one - other);
  const pieces = cuts.map((end, index) => order.slice(cuts[index - 1] ?? 0, end));
  return { data: writeBatches(pieces.map((piece) => ({ successes: onesIn(piece), trials: piece.length }))) };
}
