import { html, nothing } from "lit";
import { m } from "../../../messages/text.ts";
import { hiddenIn } from "../../model/scenario/hidden.ts";
import type { Form } from "../controls/form.ts";
import { button } from "../widgets/button.ts";
import { t } from "../widgets/language.ts";

/** These are the reader's to change whatever an author has locked. */
export function hide(form: Form, hidden: string): void {
  if (!hiddenIn(form.scenario)) form.guesses.clear();
  form.host.change({ hide: hidden });
}

/** The style sheet shows the controls while this button is expanded. */
function untuck({ target }: Event): void {
  const toggle = target as HTMLElement;
  toggle.setAttribute("aria-expanded", String(toggle.getAttribute("aria-expanded") === "false"));
}

function fillScreen({ target }: Event): void {
  const { host } = (target as Node).getRootNode() as ShadowRoot;
  if (document.fullscreenElement) document.exitFullscreen();
  else host.requestFullscreen();
}

/** The buttons above a lab in lecture mode, or one whose results are or were hidden. */
export function renderBar(form: Form): unknown {
  const { lecture, hide: stated, ask } = form.scenario;
  const isLecture = lecture === "on";
  if (!isLecture && (!stated || ask)) return nothing;
  const hidden = hiddenIn(form.scenario);
  const isSimulated = form.host.report?.rows.some((row) => row.simulated !== undefined);
  const leave = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    form.host.change({ lecture: "", hide: hidden ?? "" });
  };
  return html`<div class="buttons bar">
    <button type="button" class=${hidden ? "primary" : ""} @click=${() => hide(form, hidden ? "nothing" : "posterior")}>${hidden ? t("class.reveal") : t("class.hide")}</button>
    ${isSimulated && hidden !== "exact" ? button(hidden ? m("class.revealDraws") : m("class.hideExact"), () => hide(form, "exact")) : nothing}
    <span class="aside">${hidden ? t("class.guess") : ""}</span>
    ${
      isLecture
        ? html`<button type="button" aria-expanded="false" @click=${untuck}>${t("label.settings")}</button>
            <button type="button" ?hidden=${!document.fullscreenEnabled} @click=${fillScreen}>${t("class.fullScreen")}</button>
            ${button(m("class.endLecture"), leave)}`
        : nothing
    }
  </div>`;
}
