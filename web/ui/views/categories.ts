import { m } from "../../../messages/text.ts";
import { contrastControl, withinControl } from "../controls/contrast.ts";
import { choiceControl, levelControl, textControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";
import { alphaControl, countsControl, pairControl } from "./category-controls.ts";

const stageControl = choiceControl("from", m("form.askAbout"), {
  posterior: m("form.thePosterior"),
  prior: m("form.thePrior"),
});

export const categoriesView: View = {
  prior: [alphaControl],
  data: [countsControl],
  questions: [pairControl, contrastControl, levelControl, stageControl],
  more: [withinControl],
  inline: { "shares-control": [textControl("shares", m("form.shares"), m("form.sharesExample"))] },
};
