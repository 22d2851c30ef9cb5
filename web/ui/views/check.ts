import { dataControl } from "../controls/data.ts";
import { priorsControl } from "../controls/priors.ts";
import { simulationControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

export const checkView: View = { controls: [dataControl(), priorsControl("prior"), simulationControl] };
