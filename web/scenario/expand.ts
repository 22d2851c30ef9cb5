import { findPreset } from "../presets/index.ts";
import { catalogue, type ViewName } from "../views/catalogue.ts";
import { overlaid, problemNames } from "./groups.ts";
import type { Spelling } from "./schema.ts";

/** The id of the preset that a view opens with. */
export const workedExampleOf = ({ view }: Spelling): string | undefined =>
  Object.hasOwn(catalogue, view || "simulate") ? catalogue[(view || "simulate") as ViewName].example : undefined;

export const statesProblem = (spelling: Spelling): boolean =>
  !!spelling.preset || problemNames.some((name) => spelling[name]);

/** Fills in the preset, or the view's worked example where there is no prior, data or preset. */
export function expand(given: Spelling): Spelling {
  const isExample = !statesProblem(given);
  const preset = findPreset(isExample ? workedExampleOf(given) : given.preset);
  if (!preset) return given;
  return { ...overlaid({ ...preset.scenario, ...(isExample && { view: "" }) }, given), preset: preset.id };
}
