import { dataControl } from "../../controls/data.ts";
import { priorControl } from "../../controls/prior.ts";
import {
  choiceControl,
  futureControl,
  futureRangeControl,
  grouped,
  levelControl,
  quantileControl,
  simulationControl,
} from "../../controls/settings.ts";
import type { View } from "../view.ts";

const fromControl = choiceControl("from", "Predict from", { posterior: "The posterior", prior: "The prior" });

export const predictView: View = {
  controls: [
    simulationControl,
    grouped("Prediction", futureControl, fromControl, levelControl),
    futureRangeControl,
    priorControl(),
    dataControl(),
  ],
  more: [quantileControl],
};
