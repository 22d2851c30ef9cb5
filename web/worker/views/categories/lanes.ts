import type { Text } from "../../../../messages/text.ts";
import { commas, m } from "../../../../messages/text.ts";
import type { Axis, Figure, Mark, Span } from "../../../model/report/figure.ts";
import type { Column } from "../../../model/report/report.ts";
import { sayDraws } from "../../../model/report/words.ts";
import type { Model } from "./model.ts";

/** What one category's lane shows. */
export interface Lane {
  dot: number;
  exact?: Span;
  simulated?: Span;
}

/** A lane for each category, the first on top: a dot and a line for exact values, over a bar for simulated ones. */
export function lanesOf(
  model: Model,
  lanes: Lane[],
  x: Axis,
  draws: number,
): Pick<Figure, "x" | "y" | "marks" | "columns"> {
  const role = model.stage;
  const heightOf = (index: number) => lanes.length - 1 - index;
  const reach = Math.min(0.36, 0.06 * lanes.length);
  const bars: Mark = {
    kind: "region",
    x: lanes.flatMap(({ simulated: [from, to] = [0, 0] }) => [from, to, to, from, Number.NaN]),
    y: lanes.flatMap((_, index) => [-1, -1, 1, 1, Number.NaN].map((side) => heightOf(index) + side * reach)),
    role,
    simulated: true,
    label: sayDraws(draws),
  };
  const ends = (key: "exact" | "simulated", own: Text): Column[] =>
    [m("work.lowerEnd"), m("work.upperEnd")].map((end, side) => ({
      label: commas([own, end]),
      values: lanes.map((lane) => lane[key]?.[side] ?? Number.NaN),
      simulated: key === "simulated",
    }));
  const exactMarks = lanes.flatMap(({ dot, exact }, index): Mark[] => {
    const y = heightOf(index);
    const line: Mark[] = exact ? [{ kind: "line", x: exact, y: [y, y], role }] : [];
    return [...line, { kind: "dots", x: [dot], y: [y], role }];
  });
  return {
    x,
    y: { label: "", domain: [-0.6, lanes.length - 0.4], names: model.names.toReversed() },
    marks: draws > 0 ? [bars, ...exactMarks] : exactMarks,
    columns: [
      { label: m("categories.category"), values: model.names, given: true },
      { label: m("label.exact"), values: lanes.map(({ dot }) => dot) },
      ...(lanes[0]?.exact ? ends("exact", m("label.exact")) : []),
      ...(draws > 0 ? ends("simulated", m("label.simulatedTitle")) : []),
    ],
  };
}
