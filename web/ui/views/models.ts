import { batchesControl } from "../controls/batches.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorsControl } from "../controls/priors.ts";
import { levelControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const modelsView: View = {
  prior: [priorsControl("model")],
  data: [batchesControl],
  questions: [],
  more: [levelControl, hypothesisControl],
  runsIn: "models",
};
