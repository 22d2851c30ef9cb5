// The few lines that a table of results opens with.

import type { Text } from "../../../messages/text.ts";
import { m, percent } from "../../../messages/text.ts";
import type { IntervalOptions } from "../../../wasm/api/quantity.ts";
import type { Line, Row } from "../../model/report/report.ts";
import type { Measured } from "./measure.ts";
import type { Maybe } from "./panel.ts";

export const lineOf = (row: Maybe<Row>, label?: Text): Maybe<Line> =>
  row && { label: label ?? row.label, ids: [row.id] };

export const rangeLine = (label: Text, lower: Maybe<Row>, upper: Maybe<Row>): Maybe<Line> =>
  lower && upper && { label, ids: [lower.id, upper.id] };

export const sayInterval = ({ level, kind = "equal-tailed" }: IntervalOptions): Text =>
  m("row.interval", { level: percent(level), kind: kind.replace(/-.*/, "") });

/** The line of rows `lower` and `upper`. */
export const intervalLine = ({ row }: Measured, level: number, label = sayInterval({ level })): Maybe<Line> =>
  rangeLine(label, row("lower"), row("upper"));

/** The same, among those of other groups or priors. */
export const namedInterval = (name: Text, measured: Measured, level: number): Line[] =>
  firstLines(intervalLine(measured, level, m("row.namedInterval", { name, level: percent(level) })));

/** The first three that there are. */
export const firstLines = (...lines: Maybe<Line>[]): Line[] => lines.filter((line) => !!line).slice(0, 3);
