import { overlaid, problemNames } from "./groups.ts";
import { findPreset } from "./presets.ts";
import type { RawScenario } from "./schema.ts";
import { type ViewName, viewCatalogue } from "./views.ts";

/** The id of the preset that a view opens with. */
export const workedExampleOf = ({ view }: RawScenario): string | undefined =>
  Object.hasOwn(viewCatalogue, view || "simulate")
    ? viewCatalogue[(view || "simulate") as ViewName].example
    : undefined;

export const statesProblem = (rawScenario: RawScenario): boolean =>
  !!rawScenario.preset || problemNames.some((name) => rawScenario[name]);

/** Fills in the preset, or the view's worked example where there is no prior, data or preset. */
export function expand(given: RawScenario): RawScenario {
  const isExample = !statesProblem(given);
  const preset = findPreset(isExample ? workedExampleOf(given) : given.preset);
  if (!preset) return given;
  return { ...overlaid({ ...preset.scenario, ...(isExample && { view: "" }) }, given), preset: preset.id };
}
