import { dataControl } from "../../controls/data.ts";
import { hypothesisControl } from "../../controls/hypothesis.ts";
import { priorControl } from "../../controls/prior.ts";
import {
  grouped,
  intervalControl,
  levelControl,
  quantileControl,
  scaleControl,
  simulationControl,
} from "../../controls/settings.ts";
import type { View } from "../view.ts";

export const posteriorView: View = {
  controls: [
    simulationControl,
    priorControl(),
    dataControl(),
    hypothesisControl(),
    grouped("Summary", levelControl, intervalControl, scaleControl),
  ],
  more: [quantileControl],
};
