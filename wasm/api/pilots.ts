import { m } from "../../messages/text.ts";
import { list, options, typeError } from "./arguments.ts";
import { type CoverageOptions, fromComparison, toPlan, toQuantities } from "./comparison.ts";
import type { Interop } from "./interop.ts";
import type { Comparison, Quantity } from "./quantity.ts";
import { type Subject, withSubject } from "./subject.ts";

export interface PilotOptions extends CoverageOptions {
  /** As given to `simulate` with `deferPilots`, and its results. */
  quantities: readonly Quantity[];
  draws: number;
  results: readonly Comparison[];
}

export function pilotCalls(interop: Interop) {
  const { core, cache } = interop;
  return {
    /** Works out the pending errors, yielding every few milliseconds. Returns the results as if none were deferred. */
    *finishPilots(subject: Subject, settings: PilotOptions): Generator<void, Comparison[]> {
      const { quantities } = options(settings, ["quantities", "draws", "results", "coverage"]);
      const results = list("results", settings.results);
      if (results.length !== list("quantities", quantities).length)
        typeError("type.equal", m("field.results"), results.length, String(quantities.length));
      const wanted = quantities.filter((_, index) => results[index]?.pending);
      if (wanted.length === 0) return [...results];
      const plan = toPlan(settings);
      const simulated = Float64Array.from(
        results.filter(({ pending }) => pending),
        (result) => result.simulated ?? Number.NaN,
      );

      // A new seed or hypothesis need not run the pilots again.
      const known = cache.recall<{ estimates?: readonly Float64Array[] }>(
        ["pilots", subject, wanted, plan],
        () => ({}),
      );
      if (!known.estimates) yield;
      let { estimates = [] } = known;
      // The first step draws nothing, and times the setting up that each step repeats.
      for (let batches = 0; ; ) {
        const began = performance.now();
        const progress = withSubject(interop, subject, (made) =>
          core.advancePilots(made, toQuantities(core, wanted), simulated, plan, estimates, batches),
        );
        batches ||= 1 + Math.floor(performance.now() - began);
        estimates = progress.estimates;
        if (progress.results.length > 0) {
          known.estimates = estimates;
          const found = progress.results.map((each) => fromComparison(core, each));
          return results.map(({ pending, ...before }) => (pending ? { ...found.shift(), ...before } : before));
        }
        yield;
      }
    },
  };
}
