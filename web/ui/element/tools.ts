import { m } from "../../../messages/text.ts";
import { teachTool } from "../classroom/tool.ts";
import { openControls } from "../controls/render.ts";
import type { Tool } from "../controls/tool.ts";
import { shareTool } from "../export/share.ts";
import { presetsTool } from "../presets/list.ts";
import { views } from "../views/index.ts";
import { button } from "../widgets/button.ts";

const resetTool: Tool = (form, { isStandalone, reset }) => {
  const { controls, more = [], inline = {} } = views[form.scenario.view];
  const open = openControls(form, [...controls, ...more, ...Object.values(inline).flat()]);
  return !isStandalone && open.length > 0 && button(m("page.reset"), reset);
};

export const tools: Tool[] = [resetTool, presetsTool, shareTool, teachTool];
