import { html } from "lit";
import { button } from "../controls/fields.ts";
import { dialogButton } from "../display/dialog.ts";
import type { Tool } from "../element/tools.ts";
import { hide } from "./bar.ts";
import { renderMaker } from "./maker.ts";

export const teachTool: Tool = (form, { isStandalone }) =>
  isStandalone &&
  !form.scenario.ask &&
  dialogButton("Teach", "In the classroom", (close) => {
    const start = (label: string, change: () => void) =>
      button(label, () => {
        close();
        change();
      });
    return html`<div class="buttons">
        ${start("Lecture mode", () => form.host.change({ lecture: "on" }))}
        ${start("Predict, then reveal", () => hide(form, "posterior"))}
      </div>
      <h3>Homework</h3>
      <p>
        Tick what to ask. Each student gets a link with their own data and seed, the same every time. It is for practice: a
        page cannot keep its answers secret.
      </p>
      ${renderMaker(form)}`;
  });
