import { contrastControls } from "../../controls/contrast.ts";
import { choiceControl, grouped, simulationControl, textControl } from "../../controls/settings.ts";
import type { View } from "../view.ts";
import { alphaControl, countsControl, namesControl, pairControl } from "./controls.ts";

const stageControl = choiceControl("from", "Ask about", { posterior: "The posterior", prior: "The prior" });

export const categoriesView: View = {
  controls: [
    simulationControl,
    countsControl,
    alphaControl,
    grouped("Comparison", stageControl, pairControl, ...contrastControls),
  ],
  more: [namesControl],
  inline: { "shares-control": [textControl("shares", "Shares", "such as 0.5 0.3 0.2")] },
};
