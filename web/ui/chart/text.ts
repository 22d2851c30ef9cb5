import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Frame } from "./frame.ts";

export interface TextLook {
  colour: string;
  anchor?: "start" | "middle" | "end";
  /** Names a mark, so is heavier and is kept clear of whatever lies beneath. */
  isLabel?: boolean;
}

/** Text whose middle is at height `y`. */
export function drawText(frame: Frame, text: string, x: number, y: number, look: TextLook): SVGTemplateResult {
  const { colour, anchor = "middle", isLabel } = look;
  return svg`<text x=${x.toFixed(1)} y=${(y + 0.35 * frame.font).toFixed(1)} text-anchor=${anchor} fill=${colour}
    font-weight=${isLabel ? 600 : nothing}>${text}</text>`;
}
