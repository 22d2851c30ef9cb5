import { allOf, m, type Text } from "../../../../messages/text.ts";
import { hasPoints } from "../../../model/families/point.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Panel } from "../../../model/report/report.ts";
import { groupSymbol, theProportion } from "../../../model/report/words.ts";
import { groupName, groups } from "../../../model/scenario/two-groups.ts";
import type { Context } from "../../report/context.ts";
import { contrastPanel } from "../../report/contrast.ts";
import { type Group, jointPanel, posteriorsPanel } from "./posteriors.ts";
import { sharedPanel } from "./shared.ts";

function groupOf(context: Context, names: (typeof groups)[number]): Group {
  const [prior, data] = [context.prior(names.prior), context.data(names.data)];
  const belief = context.posterior(prior, data, names.data);
  return {
    name: groupName(context.scenario, names),
    symbol: groupSymbol(names.number),
    prior,
    data,
    subject: { kind: "proportion", belief, group: names.number - 1 },
  };
}

function sayUneven(first: Group, second: Group): Text {
  if (JSON.stringify(first.prior) === JSON.stringify(second.prior)) return "";
  const priors = [first, second].map(({ prior, name }) => m("words.valueFor", { value: sayBelief(prior), name }));
  return m("groups.uneven", { priors: allOf(priors) });
}

export function* reportGroups(context: Context) {
  const [first, second] = [groupOf(context, groups[0]), groupOf(context, groups[1])];
  const contrast = contrastPanel(context, {
    question: m("groups.question", {
      proportion: theProportion(context.scenario),
      first: first.name,
      second: second.name,
    }),
    noun: "proportion",
    first,
    second,
    subjectOn: (scale) => ({ kind: "contrast", first: first.subject.belief, second: second.subject.belief, scale }),
    canTie: hasPoints(first.prior) && hasPoints(second.prior),
    caveat: sayUneven(first, second),
  });
  yield { done: 0.7 };

  const domain = context.lab.sketch([first.subject, second.subject])[0]?.domain ?? [0, 1];
  const panels: Panel[] = [
    contrast,
    posteriorsPanel(context, [first, second], domain),
    ...(context.draws > 0 ? [jointPanel(context, first, second, domain)] : []),
    sharedPanel(context, first, second),
  ];
  return panels;
}
