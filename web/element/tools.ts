import { teachTool } from "../classroom/tool.ts";
import { button } from "../controls/fields.ts";
import type { Form } from "../controls/form.ts";
import { openControls } from "../controls/render.ts";
import { shareTool } from "../export/share.ts";
import { presetsTool } from "../presets/list.ts";
import { views } from "../views/index.ts";

/** Where a lab is, and what it can be told to do. */
export interface Place {
  /** In the standalone page, rather than in a chapter or a frame. */
  isStandalone: boolean;
  /** There is room for the controls beside the panels. */
  isWide: boolean;
  /** Drops the reader's changes. */
  reset(): void;
}

/** A button under the controls, or false where it has no use. */
export type Tool = (form: Form, place: Place) => unknown;

const resetTool: Tool = (form, { isStandalone, reset }) => {
  const { controls, more = [], inline = {} } = views[form.scenario.view];
  const open = openControls(form, [...controls, ...more, ...Object.values(inline).flat()]);
  return !isStandalone && open.length > 0 && button("Reset", reset);
};

export const tools: Tool[] = [resetTool, presetsTool, shareTool, teachTool];
