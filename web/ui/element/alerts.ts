import { html, nothing, type TemplateResult } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import { sayProblem } from "../../model/input/problem.ts";
import type { FormHost } from "../controls/form.ts";
import { inFieldWords } from "../controls/problems.ts";
import { button } from "../widgets/button.ts";
import { say, t } from "../widgets/language.ts";

/** A problem beside its field is only spoken here. One with no field is shown too, under its scenario name. */
export function renderAlerts(host: FormHost, fielded: string[], typing: Text[], canDrop: boolean): TemplateResult[] {
  const spoken = (message: Text) => html`<p class="unseen">${say(message)}</p>`;
  const alerts = host.problems.map((problem) => {
    const { name = "" } = problem;
    if (fielded.includes(name)) return spoken(inFieldWords(problem));
    return html`<p class="problem">
      ${say(host.isCarried ? inFieldWords(problem) : sayProblem(problem))} ${name && canDrop ? button(m("page.leaveItOut"), () => host.change({ [name]: "" })) : nothing}
    </p>`;
  });
  return [...alerts, ...typing.map(spoken)];
}

function goToProblem({ target }: Event): void {
  const layout = (target as Element).closest(".layout");
  const field = layout?.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  (field ?? layout?.querySelector(".problem"))?.scrollIntoView({ block: "center" });
}

/** Stays in sight, since the field at fault may be screens away. */
export const staleNotice = (): TemplateResult => html`<div class="stale-notice">
  <p>${t("page.stale")} <button type="button" @click=${goToProblem}>${t("page.showMe")}</button></p>
</div>`;
