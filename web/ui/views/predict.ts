import { m } from "../../../messages/text.ts";
import { dataControl } from "../controls/data.ts";
import { priorControl } from "../controls/prior.ts";
import {
  choiceControl,
  futureControl,
  futureRangeControl,
  levelControl,
  quantileControl,
} from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

const fromControl = choiceControl("from", m("form.predictFrom"), {
  posterior: m("form.thePosterior"),
  prior: m("form.thePrior"),
});

export const predictView: View = {
  prior: [priorControl],
  data: [dataControl()],
  questions: [futureControl, futureRangeControl, levelControl, fromControl],
  more: [quantileControl],
};
