import { dataControl } from "../../controls/data.ts";
import { hypothesisControl } from "../../controls/hypothesis.ts";
import { priorControl } from "../../controls/prior.ts";
import {
  futureControl,
  futureRangeControl,
  grouped,
  intervalControl,
  levelControl,
  scaleControl,
  simulationControl,
} from "../../controls/settings.ts";
import type { View } from "../view.ts";

export const simulateView: View = {
  controls: [
    simulationControl,
    priorControl(),
    dataControl(),
    hypothesisControl(),
    grouped("Intervals and prediction", levelControl, futureControl),
  ],
  more: [futureRangeControl, grouped("Posterior", intervalControl, scaleControl)],
};
