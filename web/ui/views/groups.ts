import { m, type Text } from "../../../messages/text.ts";
import { groupName, groups } from "../../model/scenario/two-groups.ts";
import { contrastControls } from "../controls/contrast.ts";
import { dataControl } from "../controls/data.ts";
import type { Control } from "../controls/form.ts";
import { priorControl } from "../controls/prior.ts";
import { grouped, simulationControl, textControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

/** A control for each group, headed by that group's name. */
const forEachGroup = (noun: Text, make: (group: (typeof groups)[number], title?: Text) => Control): Control[] =>
  groups.map((group) => ({
    ...make(group),
    render: (form) => make(group, m("form.ofGroup", { noun, name: groupName(form.scenario, group) })).render(form),
  }));

export const groupsView: View = {
  controls: [
    simulationControl,
    ...forEachGroup(m("words.dataTitle"), ({ data }, title) => dataControl(data, title)),
    grouped(m("form.comparison"), ...contrastControls),
    ...forEachGroup(m("words.prior"), ({ prior }, title) => priorControl(prior, title)),
  ],
  more: [
    grouped(
      m("form.names"),
      ...groups.map(({ name, number }) => textControl(name, m("words.groupNumber", { number }))),
    ),
  ],
};
