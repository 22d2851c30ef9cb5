import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Text } from "../../../messages/text.ts";
import { say } from "./language.ts";

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = target.closest<HTMLElement>(".scroller");
    if (!box) continue;
    const isWide = box.classList.toggle("wide", box.scrollWidth > box.clientWidth);
    box.tabIndex = isWide || box.scrollHeight > box.clientHeight ? 0 : -1;
  }
});

/** Waits for the template to put the table in its box. */
const watch = (box?: Element) =>
  queueMicrotask(() => {
    for (const element of [box, box?.firstElementChild]) if (element) sizes.observe(element);
  });

/** A box for a table that may not fit. It is a tab stop only while there is something to scroll. */
export const scroller = (name: Text, table: unknown): TemplateResult =>
  html`<div class="scroller" role="group" aria-label=${say(name)} ${ref(watch)}>${table}</div>`;
