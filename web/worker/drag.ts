// What a drag makes of the scenario as it stood when the drag began.

import { bisector } from "d3-array";
import { roundTo } from "../../messages/numbers.ts";
import type { Curve } from "../../wasm/api/belief.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import { soleBeta } from "../model/families/beta.ts";
import type { Pair } from "../model/families/family.ts";
import { roundedPair } from "../model/families/family.ts";
import type { Prior } from "../model/families/index.ts";
import { pointsOf, withoutRepeats } from "../model/families/point.ts";
import { writePrior } from "../model/families/prior.ts";
import { insideStops, levelStops, logStops } from "../model/input/stops.ts";
import type { Input } from "../model/protocol/tasks.ts";
import type { Drag, Grip } from "../model/report/grip.ts";
import { placesOn, withQuantileMoved } from "../model/report/grip.ts";
import type { RawScenario } from "../model/scenario/schema.ts";
import { Context } from "./report/context.ts";

const sizeStops = logStops(1, 10_000);

/** The stop at which a rising function comes nearest to the target. */
const nearest = (stops: number[], at: (stop: number) => number, target: number): number =>
  stops[bisector(at).center(stops, target)] as number;

const within = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

function movedBound(context: Context, name: (Grip & { moves: "bound" })["name"], { x, span }: Drag): number {
  const { lab, scenario } = context;
  // The line lies between two counts.
  if (name === "future-at-least") return within(Math.round(x + 0.5), 0, scenario["future-at-most"] ?? scenario.future);
  if (name === "future-at-most") return within(Math.round(x - 0.5), scenario["future-at-least"] ?? 0, scenario.future);
  const { scale, above, below } = scenario;
  const p =
    scale === "p" ? Number(x.toFixed(placesOn(span))) : nearest(insideStops, (stop) => lab.rescale(stop, scale), x);
  const isLower = name === "above" || name === "at-least";
  return isLower ? within(p, 0, below ?? scenario["at-most"] ?? 1) : within(p, above ?? scenario["at-least"] ?? 0, 1);
}

function movedLevel(context: Context, side: 0 | 1, x: number): number {
  const { interval: kind, scale } = context.scenario;
  const outwards = side === 0 ? -1 : 1;
  const endAt = (level: number) =>
    context.lab.interval(context.posterior(), { level, kind, scale }).pieces.flat().at(-side) ?? 0;
  return nearest(levelStops, (level) => outwards * endAt(level), outwards * x);
}

/** The Beta prior with this mean whose curve passes nearest to the pointer. */
function movedPrior({ lab }: Context, { x, y, span }: Drag): Prior {
  const places = placesOn(span);
  const mean = within(Number(x.toFixed(places)), 10 ** -places, 1 - 10 ** -places);
  const sizes = sizeStops.filter((size) => size * Math.min(mean, 1 - mean) >= 0.01);
  const size = nearest(
    sizes.length > 0 ? sizes : [1e9],
    (size) => lab.density(lab.betaFromMean({ mean, size }), mean),
    y,
  );
  const { a, b } = soleBeta(lab.betaFromMean({ mean, size })) as Curve;
  return { form: "beta", values: roundedPair(a, b) };
}

/** The other points share what is left in their old ratios, which keeps the ring under the pointer. */
function movedWeight(context: Context, index: number, y: number): Prior {
  const points = pointsOf(withoutRepeats(context.lab, context.prior()));
  const [height, rest] = [Math.min(0.99, y), 1 - (points[index]?.weight ?? 0)];
  const share = (weight: number) => (rest > 0 ? weight / rest : 1 / (points.length - 1));
  const pairs = points.map(
    ({ p, weight }, which): Pair => [p, roundTo(which === index ? height : (1 - height) * share(weight), 3)],
  );
  return { form: "discrete", pairs };
}

export function dragged(lab: Lab, { scenario, drag }: Input<"drag">): RawScenario {
  const context = new Context(lab, scenario);
  const { grip, x, y, span } = drag;
  switch (grip.moves) {
    case "bound":
      return { [grip.name]: String(movedBound(context, grip.name, drag)) };
    case "level":
      return { level: String(movedLevel(context, grip.side, x)) };
    case "prior":
      return { prior: writePrior(movedPrior(context, drag)) };
    case "quantile":
      return { prior: writePrior(withQuantileMoved(grip.pairs, grip.index, x, span)) };
    case "weight":
      return { prior: writePrior(movedWeight(context, grip.index, y)) };
  }
}
