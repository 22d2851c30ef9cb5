import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Text } from "../../../messages/text.ts";
import { say } from "./language.ts";

/** A disclosure whose content costs nothing while it is closed. */
class Disclosure extends AsyncDirective {
  #isOpen = false;

  render(summary: Text, content: () => unknown, className = ""): TemplateResult {
    const toggle = (event: Event) => {
      this.#isOpen = (event.target as HTMLDetailsElement).open;
      this.setValue(this.render(summary, content, className));
    };
    return html`<details class=${className} @toggle=${toggle}>
      <summary>${say(summary)}</summary>${this.#isOpen ? content() : nothing}
    </details>`;
  }
}

export const disclosure = directive(Disclosure);
