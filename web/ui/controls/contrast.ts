import { m } from "../../../messages/text.ts";
import { evenStops } from "../../model/input/stops.ts";
import { choiceControl, numberControl } from "./settings.ts";

/** How two proportions are set against each other. */
export const contrastControl = choiceControl("contrast", m("form.scale"), {
  difference: m("form.difference"),
  ratio: m("form.ratio"),
  "odds-ratio": m("form.oddsRatio"),
});

export const withinControl = numberControl("within", { label: m("name.margin"), stops: evenStops(0, 0.3, 0.005) });
