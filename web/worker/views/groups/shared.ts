import { withinDoubles } from "../../../../messages/numbers.ts";
import { m, type Text } from "../../../../messages/text.ts";
import { sayBelief } from "../../../model/families/prior.ts";
import type { Panel, Row } from "../../../model/report/report.ts";
import type { Context } from "../../report/context.ts";
import { sayEvidence } from "../../report/evidence.ts";
import { panel } from "../../report/panel.ts";
import type { Group } from "./posteriors.ts";

export function sharedPanel(context: Context, first: Group, second: Group): Panel {
  return panel({ id: "shared", question: m("groups.sharedQuestion"), folded: true }, () => {
    const { value, log } = context.lab.sharedFactor(first, second);
    const updateOf = ({ prior, data, subject }: Group) => ({ prior, data, posterior: subject.belief });
    const logAlone = context.lab.logEvidence(second.prior, second.data);
    const parts = {
      first: updateOf(first),
      second: updateOf(second),
      logAlone,
      logShared: context.lab.logEvidence(first.subject.belief, second.data),
    };
    const row = (id: "shared-factor" | "separate-factor" | "shared-log-factor", label: Text, exact: number): Row => ({
      id,
      label,
      exact,
      format: "number",
      formula: { kind: id, ...parts },
    });
    const forOne = row("shared-factor", m("groups.factorForOne"), withinDoubles(value, log));
    const forTwo = row("separate-factor", m("groups.factorForTwo"), withinDoubles(1 / value, log));
    const logRow = row("shared-log-factor", m("groups.logFactor"), log);

    const [equal, different] = [m("groups.equalModel"), m("groups.differentModel")];
    const answer = log > 0 ? sayEvidence(log, equal, different) : sayEvidence(-log, different, equal);
    const text = m("groups.sharedPrior", { name: first.name, prior: sayBelief(first.prior) });
    return {
      answer,
      blocks: [
        {
          type: "results",
          id: "shared-results",
          title: m("groups.sharedResults"),
          rows: [forOne, forTwo, { ...logRow, format: "signed" }],
        },
        { type: "note", id: "shared-note", text, given: true },
      ],
    };
  });
}
