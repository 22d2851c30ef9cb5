import type { Axis, Figure, Mark, Span } from "../../../model/report/figure.ts";
import { sayDraws } from "../../../model/report/words.ts";
import { brief, type Model } from "./model.ts";

/** What one category's lane shows. */
export interface Lane {
  dot: number;
  exact?: Span;
  simulated: Span;
}

/** A lane for each category, the first on top: a dot and a line for exact values, over a bar for simulated ones. */
export function lanesOf(model: Model, lanes: Lane[], x: Axis, draws: number): Pick<Figure, "x" | "y" | "marks"> {
  const role = model.stage;
  const heightOf = (index: number) => lanes.length - 1 - index;
  const reach = Math.min(0.36, 0.06 * lanes.length);
  const bars: Mark = {
    kind: "region",
    x: lanes.flatMap(({ simulated: [from, to] }) => [from, to, to, from, Number.NaN]),
    y: lanes.flatMap((_, index) => [-1, -1, 1, 1, Number.NaN].map((side) => heightOf(index) + side * reach)),
    role,
    simulated: true,
    label: sayDraws(draws),
  };
  const exactMarks = lanes.flatMap(({ dot, exact }, index): Mark[] => {
    const y = heightOf(index);
    const line: Mark[] = exact ? [{ kind: "line", x: exact, y: [y, y], role }] : [];
    return [...line, { kind: "dots", x: [dot], y: [y], role }];
  });
  return {
    x,
    y: { label: "", domain: [-0.6, lanes.length - 0.4], names: model.names.map(brief).reverse() },
    marks: [bars, ...exactMarks],
  };
}
