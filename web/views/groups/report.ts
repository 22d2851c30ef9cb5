import type { Context } from "../../report/context.ts";
import { contrastPanel, subscripted } from "../../report/contrast.ts";
import type { Panel } from "../../report/report.ts";
import { hasPoints, sayBelief, theProportion } from "../../report/words.ts";
import { groupName, groups } from "./names.ts";
import { type Group, jointPanel, posteriorsPanel } from "./posteriors.ts";
import { sharedPanel } from "./shared.ts";

function groupOf(context: Context, names: (typeof groups)[number]): Group {
  const [prior, data] = [context.prior(names.prior), context.data(names.data)];
  const belief = context.posterior(prior, data, names.data);
  return {
    name: groupName(context.scenario, names),
    symbol: subscripted("p", names.number),
    prior,
    data,
    subject: { kind: "proportion", belief, group: names.number - 1 },
  };
}

function sayUneven(first: Group, second: Group): string {
  if (JSON.stringify(first.prior) === JSON.stringify(second.prior)) return "";
  const [one, other] = [first, second].map(({ prior, name }) => `${sayBelief(prior)} for ${name}`);
  return ` The groups start from different priors: ${one} and ${other}.`;
}

export function* reportGroups(context: Context) {
  const [first, second] = [groupOf(context, groups[0]), groupOf(context, groups[1])];
  const contrast = contrastPanel(context, {
    question: `Does ${theProportion(context.scenario)} differ between ${first.name} and ${second.name}?`,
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
    jointPanel(context, first, second, domain),
    sharedPanel(context, first, second),
  ];
  return panels;
}
