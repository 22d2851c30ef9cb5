import { m } from "../../../messages/text.ts";
import { dataControl } from "../controls/data.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorControl } from "../controls/prior.ts";
import {
  futureControl,
  futureRangeControl,
  grouped,
  intervalControl,
  levelControl,
  scaleControl,
} from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const simulateView: View = {
  prior: [priorControl],
  data: [dataControl()],
  questions: [hypothesisControl, levelControl, futureControl],
  more: [futureRangeControl, grouped(m("words.posterior"), intervalControl, scaleControl)],
};
