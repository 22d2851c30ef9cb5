import { m } from "../../../messages/text.ts";
import { dataControl } from "../controls/data.ts";
import { hypothesisControl } from "../controls/hypothesis.ts";
import { priorControl } from "../controls/prior.ts";
import {
  grouped,
  intervalControl,
  levelControl,
  quantileControl,
  scaleControl,
  simulationControl,
} from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const posteriorView: View = {
  controls: [
    simulationControl,
    priorControl(),
    dataControl(),
    hypothesisControl(),
    grouped(m("form.summary"), levelControl, intervalControl, scaleControl),
  ],
  more: [quantileControl],
};
