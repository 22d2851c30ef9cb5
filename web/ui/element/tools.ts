import { html, nothing } from "lit";
import { m } from "../../../messages/text.ts";
import type { Scenario } from "../../model/scenario/schema.ts";
import { teachTool } from "../classroom/tool.ts";
import { dialogButton, dialogOf } from "../controls/dialogs.ts";
import type { Form } from "../controls/form.ts";
import { openControls } from "../controls/render.ts";
import { runControl } from "../controls/run.ts";
import type { Place, Tool } from "../controls/tool.ts";
import { controlsOf } from "../controls/view.ts";
import { shareTool } from "../export/share.ts";
import { presetsTool } from "../presets/list.ts";
import { views } from "../views/index.ts";
import { button } from "../widgets/button.ts";

const tools: Tool[] = [presetsTool, shareTool, teachTool];

export const offeredTools = (scenario: Scenario, isStandalone: boolean): Tool[] =>
  tools.filter((tool) => tool.isOffered(scenario, isStandalone));

/** An embedded lab has no header, so its buttons stand under its controls. */
export function toolButtons(form: Form, { isStandalone, reset }: Place): unknown {
  if (isStandalone) return nothing;
  const view = views[form.scenario.view];
  const open = openControls(
    form,
    [...controlsOf(view), view.run ?? runControl, ...Object.values(view.inline ?? {}).flat()].filter(
      ({ names }) => names.length > 0,
    ),
  );
  return html`<div class="buttons tools">
    ${open.length > 0 ? button(m("page.reset"), reset) : nothing}
    ${offeredTools(form.scenario, false).map(({ id, label }) => dialogButton(form, id, label))}
  </div>`;
}

export const toolDialogs = (form: Form, { isStandalone }: Place): unknown =>
  tools.map(({ id, title, content }) => dialogOf(form, id, title, (close) => content(form, isStandalone, close)));
