import { html, nothing, type TemplateResult } from "lit";
import type { Text } from "../../../messages/text.ts";
import { say } from "./language.ts";

export const button = (label: Text, onClick: () => void, spoken?: Text): TemplateResult =>
  html`<button type="button" aria-label=${spoken ? say(spoken) : nothing} @click=${onClick}>${say(label)}</button>`;
