// The marks that a reader can drag.
import type { Text } from "../../../messages/text.ts";
import type { Belief } from "../../../wasm/api/belief.ts";
import type { Bounds, IntervalKind, Region } from "../../../wasm/api/quantity.ts";
import type { Scale } from "../../../wasm/api/subject.ts";
import { soleBeta } from "../../model/families/beta.ts";
import type { Mark } from "../../model/report/figure.ts";
import type { Grip } from "../../model/report/grip.ts";
import { sayBounds, theSymbol } from "../../model/report/words.ts";
import type { Context } from "./context.ts";

const boundNames = { above: "above", atLeast: "at-least", below: "below", atMost: "at-most" } as const;

/** A pill for each bound of an event. `place` gives where a bound lies on the axis. */
function pills(
  bounds: Bounds,
  symbol: Text,
  place: (bound: number, isLower: boolean) => number,
  prefix: "" | "future-",
): Mark[] {
  const stated = Object.entries(bounds) as [keyof Bounds, number][];
  return stated.map(([kind, bound]) => {
    const isLower = kind === "above" || kind === "atLeast";
    return {
      kind: "pill",
      role: "event",
      x: place(bound, isLower),
      label: sayBounds({ [kind]: bound }, symbol),
      // Two stand back to back, so that neither covers the other.
      anchor: stated.length === 1 ? undefined : isLower ? "end" : "start",
      grip: { moves: "bound", name: prefix + boundNames[kind] } as Grip,
    };
  });
}

export const hypothesisPills = ({ lab }: Context, bounds: Bounds, scale: Scale = "p"): Mark[] =>
  pills(bounds, theSymbol, (bound) => lab.rescale(bound, scale), "");

export const futurePills = (bounds: Bounds): Mark[] =>
  pills(bounds, "ỹ", (bound, isLower) => bound + (isLower ? -0.5 : 0.5), "future-");

/** A knob on each end of an interval that moves with its level. */
export function levelKnobs({ pieces }: Region, kind: IntervalKind): Mark[] {
  if (pieces.length !== 1) return [];
  const sides = ([0, 1] as const).filter((side) => kind !== (side === 0 ? "lower-tail" : "upper-tail"));
  return sides.map((side) => ({
    kind: "knob",
    role: "posterior",
    x: pieces[0]?.[side] ?? 0,
    grip: { moves: "level", side },
  }));
}

/** A ring on a Beta prior, above its mean. */
export function priorRing({ lab }: Context, prior: Belief): Mark[] {
  if (!soleBeta(prior)) return [];
  const x =
    lab.simulate({ kind: "proportion", belief: prior }, { quantities: [{ kind: "mean" }] }).results[0]?.exact ?? 0;
  return [{ kind: "ring", role: "prior", x, y: lab.density(prior, x), grip: { moves: "prior" } }];
}
