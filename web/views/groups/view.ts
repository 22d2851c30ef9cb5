import { contrastControls } from "../../controls/contrast.ts";
import { dataControl } from "../../controls/data.ts";
import type { Control } from "../../controls/form.ts";
import { priorControl } from "../../controls/prior.ts";
import { grouped, simulationControl, textControl } from "../../controls/settings.ts";
import type { View } from "../view.ts";
import { groupName, groups } from "./names.ts";

/** A control for each group, headed by that group's name. */
const forEachGroup = (noun: string, make: (group: (typeof groups)[number], title?: string) => Control): Control[] =>
  groups.map((group) => ({
    ...make(group),
    render: (form) => make(group, `${noun}: ${groupName(form.scenario, group)}`).render(form),
  }));

export const groupsView: View = {
  controls: [
    simulationControl,
    ...forEachGroup("Data", ({ data }, title) => dataControl(data, title)),
    grouped("Comparison", ...contrastControls),
    ...forEachGroup("Prior", ({ prior }, title) => priorControl(prior, title)),
  ],
  more: [grouped("Names", ...groups.map(({ name, number }) => textControl(name, `Group ${number}`)))],
};
