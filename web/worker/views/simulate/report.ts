import type { Reporter } from "../../report/panel.ts";
import { posteriorPanel } from "../posterior/report.ts";
import { predictPanel } from "../predict/report.ts";

export const reportSimulate: Reporter = (context) => [
  posteriorPanel(context, { isBrief: true }),
  predictPanel(context, { isBrief: true, from: "posterior" }),
];
