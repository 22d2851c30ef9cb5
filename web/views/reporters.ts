import type { Reporter } from "../report/panel.ts";
import { reportAccuracy } from "./accuracy/report.ts";
import type { ViewName } from "./catalogue.ts";
import { reportPosterior } from "./posterior/report.ts";
import { reportPredict } from "./predict/report.ts";
import { reportPrior } from "./prior/report.ts";
import { reportSimulate } from "./simulate/report.ts";

export const reporters: Partial<Record<ViewName, Reporter>> = {
  simulate: reportSimulate,
  prior: reportPrior,
  posterior: reportPosterior,
  predict: reportPredict,
  accuracy: reportAccuracy,
};
