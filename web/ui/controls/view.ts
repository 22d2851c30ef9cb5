import type { Drag } from "../chart/chart.ts";
import type { Control, Form } from "./form.ts";

/** A view's half on the page. Its other half, the reporter, runs in the engine. */
export interface View {
  /** Always in sight. */
  controls: Control[];
  /** One disclosure away. */
  more?: Control[];
  /** For the report's blocks of type "control", by their ids. */
  inline?: Record<string, Control[]>;
  drag?(form: Form, drag: Drag): void;
}
