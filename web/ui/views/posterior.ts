import { dataControl } from "../controls/data.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorControl } from "../controls/prior.ts";
import { intervalControl, levelControl, quantileControl, scaleControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const posteriorView: View = {
  prior: [priorControl],
  data: [dataControl()],
  questions: [hypothesisControl, levelControl, intervalControl, scaleControl],
  more: [quantileControl],
};
