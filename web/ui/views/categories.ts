import { m } from "../../../messages/text.ts";
import { contrastControls } from "../controls/contrast.ts";
import { choiceControl, grouped, simulationControl, textControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";
import { alphaControl, countsControl, namesControl, pairControl } from "./category-controls.ts";

const stageControl = choiceControl("from", m("form.askAbout"), {
  posterior: m("form.thePosterior"),
  prior: m("form.thePrior"),
});

export const categoriesView: View = {
  controls: [
    simulationControl,
    countsControl,
    alphaControl,
    grouped(m("form.comparison"), stageControl, pairControl, ...contrastControls),
  ],
  more: [namesControl],
  inline: { "shares-control": [textControl("shares", m("form.shares"), m("form.sharesExample"))] },
};
