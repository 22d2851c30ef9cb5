import { list, number, options, refuseType } from "./arguments.ts";
import {
  type CoverageOptions,
  fromComparisons,
  type PackedComparisons,
  toCoverage,
  toQuantities,
} from "./comparison.ts";
import type { Core } from "./core.ts";
import { unwrap } from "./errors.ts";
import type { Comparison, Quantity } from "./quantity.ts";
import { type Subject, toSubject } from "./subject.ts";

export interface PilotOptions extends CoverageOptions {
  /** As given to `simulate` with `deferPilots`, and its results. */
  quantities: readonly Quantity[];
  draws: number;
  results: readonly Comparison[];
}

const mostRemembered = 8;

export function pilotCalls(core: Core) {
  /** The estimates of the lab's latest pilots, so that a new seed or hypothesis need not run them again. */
  const remembered = new Map<string, Float64Array[]>();

  function remember(key: string, estimates: Float64Array[]): void {
    remembered.delete(key);
    remembered.set(key, estimates);
    for (const old of [...remembered.keys()].slice(0, -mostRemembered)) remembered.delete(old);
  }

  return {
    /** Works out the pending errors, yielding every few milliseconds. Returns the results as if none were deferred. */
    *finishPilots(subject: Subject, settings: PilotOptions): Generator<void, Comparison[]> {
      const { quantities, draws } = options("the options", settings, ["quantities", "draws", "results", "coverage"]);
      const results = list("results", settings.results);
      if (results.length !== list("quantities", quantities).length)
        refuseType("the number of results", results.length, "that of the quantities");
      const wanted = quantities.filter((_, index) => results[index]?.pending);
      if (wanted.length === 0) return [...results];
      const plan = { draws: number("draws", draws), coverage: toCoverage(settings) };
      const simulated = results.flatMap((result) => (result.pending ? (result.simulated ?? Number.NaN) : []));
      const [packedSubject, packedQuantities] = [toSubject(subject), toQuantities(wanted)];

      const key = JSON.stringify([subject, wanted, plan]);
      let estimates = remembered.get(key);
      if (!estimates) yield;
      estimates ??= wanted.map(() => new Float64Array());
      // The first step draws nothing, and times the setting up that each step repeats.
      for (let batches = 0; ; ) {
        const began = performance.now();
        const reply: { results: PackedComparisons; estimates: Float64Array[] } = unwrap(
          core.advancePilots(packedSubject, packedQuantities, {
            ...plan,
            batches,
            simulated: Float64Array.from(simulated),
            estimates,
          }),
        );
        batches ||= 1 + Math.floor(performance.now() - began);
        estimates = reply.estimates;
        const found = fromComparisons(reply.results);
        if (!found.some(({ pending }) => pending)) {
          remember(key, estimates);
          return results.map(({ pending, ...known }) => (pending ? { ...found.shift(), ...known } : known));
        }
        yield;
      }
    },
  };
}
