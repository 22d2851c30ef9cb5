import { html, nothing, type TemplateResult } from "lit";
import { inFieldWords } from "../controls/field-words.ts";
import { button } from "../controls/fields.ts";
import type { FormHost } from "../controls/form.ts";

/** A problem beside its field is only spoken here. One with no field is shown too, under its scenario name. */
export function renderAlerts(host: FormHost, fielded: string[], typing: string[], canDrop: boolean): TemplateResult[] {
  const spoken = (message: string) => html`<p class="unseen">${message}</p>`;
  const alerts = host.problems.map((problem) => {
    const { name = "", message } = problem;
    if (fielded.includes(name)) return spoken(inFieldWords(problem));
    return html`<p class="problem">
      ${host.isCarried ? inFieldWords(problem) : message} ${name && canDrop ? button("Leave it out", () => host.change({ [name]: "" })) : nothing}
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
export const staleNotice = html`<div class="stale-notice">
  <p>These results leave out a value that needs correcting. <button type="button" @click=${goToProblem}>Show me</button></p>
</div>`;
