import { dataControl } from "../controls/data.ts";
import { priorsControl } from "../controls/priors.ts";
import type { View } from "../controls/view.ts";

export const checkView: View = {
  prior: [priorsControl("prior")],
  data: [dataControl()],
  questions: [],
};
