import { accuracyView } from "./accuracy/view.ts";
import type { ViewName } from "./catalogue.ts";
import { posteriorView } from "./posterior/view.ts";
import { predictView } from "./predict/view.ts";
import { priorView } from "./prior/view.ts";
import { simulateView } from "./simulate/view.ts";
import type { View } from "./view.ts";

export const views: Partial<Record<ViewName, View>> = {
  simulate: simulateView,
  prior: priorView,
  posterior: posteriorView,
  predict: predictView,
  accuracy: accuracyView,
};
