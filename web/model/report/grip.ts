import type { Pair } from "../families/family.ts";
import type { Prior } from "../families/index.ts";
import type { futureRangeNames, hypothesisNames } from "../scenario/groups.ts";
import type { Name } from "../scenario/schema.ts";

/** What dragging a mark changes. */
export type Grip =
  | { moves: "bound"; name: (typeof hypothesisNames)[number] | (typeof futureRangeNames)[number] }
  | { moves: "level"; side: 0 | 1 }
  /** Across for the mean of a Beta prior, and up for its sample size. */
  | { moves: "prior" }
  /** One of two pairs of probability and value that state the prior. */
  | { moves: "quantile"; pairs: Pair[]; index: number }
  | { moves: "weight"; index: number };

/** A grip, and where the pointer is now on the figure's axes. */
export interface Drag {
  grip: Grip;
  x: number;
  y: number;
  /** The length of the x axis, which decides how finely a pointer can choose. */
  span: number;
}

/** The scenario name that a grip changes. */
export const nameOf = (grip: Grip): Name =>
  grip.moves === "bound" ? grip.name : grip.moves === "level" ? "level" : "prior";

/** How many decimal places a pointer can choose on an axis of this length. */
export const placesOn = (span: number): number => Math.max(0, Math.min(14, -Math.floor(Math.log10(span / 20))));

/** Two quantiles may not cross, so the one that moves pushes the other ahead of it. */
export function withQuantileMoved(pairs: Pair[], index: number, value: number, span = 1): Prior {
  const [[own], [other, stated]] = [pairs[index], pairs[1 - index]] as [Pair, Pair];
  const places = placesOn(span);
  const [step, gap] = [10 ** -places, 0.03 * span];
  const rounded = (place: number) => Number(place.toFixed(places));
  const moved = rounded(
    own < other ? Math.max(step, Math.min(1 - step - gap, value)) : Math.max(step + gap, Math.min(1 - step, value)),
  );
  const pushed = own < other ? Math.max(stated, rounded(moved + gap)) : Math.min(stated, rounded(moved - gap));
  return { form: "quantiles", pairs: pairs.with(index, [own, moved]).with(1 - index, [other, pushed]) };
}
