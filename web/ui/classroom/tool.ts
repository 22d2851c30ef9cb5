import { html } from "lit";
import { m, type Text } from "../../../messages/text.ts";
import type { Tool } from "../controls/tool.ts";
import { button } from "../widgets/button.ts";
import { t } from "../widgets/language.ts";
import { hide } from "./bar.ts";
import { renderMaker } from "./maker.ts";

export const teachTool: Tool = {
  id: "teach",
  label: m("class.teach"),
  title: m("class.inTheClassroom"),
  isOffered: ({ ask }, isStandalone) => isStandalone && !ask,
  content(form, _, close) {
    const start = (label: Text, change: () => void) =>
      button(label, () => {
        close();
        change();
      });
    return html`<div class="buttons">
        ${start(m("class.lectureMode"), () => form.host.change({ lecture: "on" }))}
        ${start(m("class.predictThenReveal"), () => hide(form, "posterior"))}
      </div>
      <h3>${t("class.homework")}</h3>
      <p>
        ${t("class.homeworkHelp")}
      </p>
      ${renderMaker(form)}`;
  },
};
