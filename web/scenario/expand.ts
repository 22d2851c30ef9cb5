import { findPreset } from "../presets/index.ts";
import { catalogue, type ViewName } from "../views/catalogue.ts";
import { overlaid, problemNames } from "./groups.ts";
import type { Name, Spelling } from "./schema.ts";

const exampleOf = (view = "simulate") =>
  Object.hasOwn(catalogue, view) ? catalogue[view as ViewName].example : undefined;

/** Fills in the preset, or the view's worked example where there is no prior, data or preset. */
export function expand(given: Spelling): Spelling {
  const isExample = !given.preset && !problemNames.some((name) => given[name]);
  const preset = findPreset(isExample ? exampleOf(given.view || undefined) : given.preset);
  if (!preset) return given;
  return { ...overlaid({ ...preset.scenario, ...(isExample && { view: "" }) }, given), preset: preset.id };
}

/** A preset's name and note are dropped once its prior or data are no longer the ones in use. */
export function withChanges(expanded: Spelling, changes: Spelling): Spelling {
  const spelling = { ...expanded, ...changes };
  if (problemNames.some((name) => (spelling[name] ?? "") !== (expanded[name] ?? ""))) spelling.preset = "";
  return spelling;
}

/** The scenario carried to another view. An untouched worked example gives way to that view's own. */
export function inView(spelling: Spelling, view: ViewName): Spelling {
  const preset = findPreset(spelling.preset);
  const stated = Object.entries(preset?.scenario ?? {}).filter(([name]) => name !== "view");
  const isUntouched = stated.every(([name, text]) => spelling[name as Name] === text);
  // What is shown, and how far a reader has stepped, belong to one view.
  const carried: Spelling = { ...spelling, view, show: "", step: "" };
  // So do a homework's questions, whose answers another view must not show unasked.
  if (spelling.ask && view !== (spelling.view || "simulate")) {
    Object.assign(carried, { ask: "", student: "", hide: spelling.hide || "posterior" });
  }
  if (!preset || preset.id !== exampleOf(spelling.view || undefined) || !isUntouched) return carried;
  for (const [name] of stated) delete carried[name as Name];
  return expand({ ...carried, preset: "" });
}
