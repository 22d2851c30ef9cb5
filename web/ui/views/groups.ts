import { nothing } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import { groupName, groups } from "../../model/scenario/two-groups.ts";
import { contrastControl, withinControl } from "../controls/contrast.ts";
import { dataControl } from "../controls/data.ts";
import { group, nameText } from "../controls/fields.ts";
import type { Control } from "../controls/form.ts";
import { priorFields } from "../controls/prior.ts";
import { levelControl } from "../controls/settings.ts";
import type { View } from "../controls/view.ts";

type Group = (typeof groups)[number];

/** A control for each group, headed by that group's name. */
const forEachGroup = (noun: Text, make: (names: Group) => Control): Control[] =>
  groups.map((names) => {
    const control = make(names);
    return {
      ...control,
      render: (form) => group(m("form.ofGroup", { noun, name: groupName(form.scenario, names) }), control.render(form)),
    };
  });

const namedSample = ({ data, name, number }: Group): Control => ({
  names: [data, name],
  render: (form) => [
    nameText(form, name, m("form.name"), m("groups.unnamed", { number })),
    form.isLocked(data) ? nothing : dataControl(data).render(form),
  ],
});

export const groupsView: View = {
  prior: forEachGroup(m("words.prior"), ({ prior }) => ({
    names: [prior],
    render: (form) => priorFields(form, prior),
  })),
  data: forEachGroup(m("words.dataTitle"), namedSample),
  questions: [contrastControl, levelControl],
  more: [withinControl],
};
