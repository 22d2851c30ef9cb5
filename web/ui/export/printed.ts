import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { m, sentences } from "../../../messages/text.ts";
import { statementOf } from "../../model/homework/statement.ts";
import { hiddenIn } from "../../model/scenario/hidden.ts";
import type { Form } from "../controls/form.ts";

/** Stands in for the controls on paper. It describes the results that are printed, whatever has been typed since. */
export function printedSettings(form: Form, isStale: boolean): unknown {
  const { report } = form.host;
  // A homework sheet states its problem already.
  if (!report || report.scenario.ask) return nothing;

  const { draws, seed, view } = report.scenario;
  const isSimulated = report.rows.some((row) => row.draws);
  const run = isSimulated && m("paper.run", { draws, seed: String(seed), hasDraws: view !== "accuracy" });
  // So does a lab whose results are hidden.
  const isHidden = !!hiddenIn(form.scenario);
  const words = () => {
    const { model, data } = statementOf(report);
    return form.translator.say(sentences(...(isHidden ? [] : [...model, ...data]), run, isStale && m("paper.stale")));
  };
  return html`<p class="printed">${guard([report, isStale, isHidden], words)}</p>`;
}
