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
  simulationControl,
} from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const simulateView: View = {
  controls: [
    simulationControl,
    priorControl(),
    dataControl(),
    hypothesisControl(),
    grouped(m("form.intervalsAndPrediction"), levelControl, futureControl),
  ],
  more: [futureRangeControl, grouped(m("words.posterior"), intervalControl, scaleControl)],
};
