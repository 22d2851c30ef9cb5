import { batchesControl } from "../controls/batches.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorsControl } from "../controls/priors.ts";
import { levelControl, simulationControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const modelsView: View = {
  controls: [batchesControl, priorsControl("model"), simulationControl],
  more: [levelControl, hypothesisControl()],
};
