import { choiceControl, levelControl, numberControl } from "./settings.ts";
import { evenStops } from "./stops.ts";

/** How two proportions are set against each other. */
export const contrastControls = [
  choiceControl("contrast", "Scale", { difference: "Difference", ratio: "Ratio", "odds-ratio": "Odds ratio" }),
  levelControl,
  numberControl("within", { label: "Margin", stops: evenStops(0, 0.3, 0.005) }),
];
