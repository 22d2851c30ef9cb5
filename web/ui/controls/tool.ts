import type { Form } from "./form.ts";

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
