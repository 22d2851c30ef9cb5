import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

interface Look {
  className?: string;
  /** Opens it, as when a field inside needs correcting. The reader can close it again. */
  isWanted?: boolean;
}

/** A disclosure whose content costs nothing while it is closed. */
class Disclosure extends AsyncDirective {
  #isOpen = false;
  #wasWanted = false;

  render(summary: unknown, content: () => unknown, look: Look = {}): TemplateResult {
    const { className = "", isWanted = false } = look;
    this.#isOpen ||= isWanted && !this.#wasWanted;
    this.#wasWanted = isWanted;
    const toggle = (event: Event) => {
      this.#isOpen = (event.target as HTMLDetailsElement).open;
      this.setValue(this.render(summary, content, look));
    };
    return html`<details class=${className} ?open=${this.#isOpen} @toggle=${toggle}>
      <summary>${summary}</summary>${this.#isOpen ? content() : nothing}
    </details>`;
  }
}

export const disclosure = directive(Disclosure);
