import { accuracyView } from "./accuracy/view.ts";
import type { ViewName } from "./catalogue.ts";
import { categoriesView } from "./categories/view.ts";
import { checkView } from "./check/view.ts";
import { groupsView } from "./groups/view.ts";
import { modelsView } from "./models/view.ts";
import { posteriorView } from "./posterior/view.ts";
import { predictView } from "./predict/view.ts";
import { priorView } from "./prior/view.ts";
import { simulateView } from "./simulate/view.ts";
import { tableView } from "./table/view.ts";
import { updateView } from "./update/view.ts";
import type { View } from "./view.ts";

export const views: Record<ViewName, View> = {
  simulate: simulateView,
  prior: priorView,
  posterior: posteriorView,
  predict: predictView,
  accuracy: accuracyView,
  table: tableView,
  update: updateView,
  check: checkView,
  models: modelsView,
  groups: groupsView,
  categories: categoriesView,
};
