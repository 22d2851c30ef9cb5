import type { Control } from "./form.ts";

/** Every view has its controls in this order. */
export const steps = ["prior", "data", "questions"] as const;

/** A view's half on the page. Its other half, the reporter, runs in the engine. */
export interface View extends Record<(typeof steps)[number], Control[]> {
  /** One disclosure away. */
  more?: Control[];
  /** For the report's blocks of type "control", by their ids. */
  inline?: Record<string, Control[]>;
  /** The bar that runs the simulation. The default plays through the number of draws. */
  run?: Control;
  /** The panel at whose foot that bar stands, where the draws are not the view's first concern. */
  runsIn?: string;
}

export const controlsOf = (view: View): Control[] => [...steps.flatMap((step) => view[step]), ...(view.more ?? [])];
