import { html, type TemplateResult } from "lit";
import { directive } from "lit/async-directive.js";
import { Directive } from "lit/directive.js";
import { ref } from "lit/directives/ref.js";
import { m, type Text } from "../../../messages/text.ts";
import { button } from "./button.ts";
import { say } from "./language.ts";

const marginPixels = 8;

/** A frame may be much taller than the window, so its dialog goes in the part that is in sight. */
function showInSight(dialog: HTMLDialogElement): void {
  const sight = new IntersectionObserver(([entry]) => {
    sight.disconnect();
    const { top = 0, height = 0 } = entry?.intersectionRect ?? {};
    if (height > 0)
      Object.assign(dialog.style, {
        marginTop: `${top + marginPixels}px`,
        maxHeight: `${height - 2 * marginPixels}px`,
      });
    if (dialog.isConnected) dialog.showModal();
  });
  sight.observe(document.documentElement);
}

/** A modal dialog, which is open for as long as it is in the template. */
class Modal extends Directive {
  #dialog?: HTMLDialogElement;

  readonly #open = (element?: Element) => {
    if (!element || element === this.#dialog) return;
    const dialog = element as HTMLDialogElement;
    this.#dialog = dialog;
    // It is not in the page until its template has been drawn.
    queueMicrotask(() => (self === top ? dialog.isConnected && dialog.showModal() : showInSight(dialog)));
  };

  render(title: Text, content: (close: () => void) => unknown, onClose: () => void): TemplateResult {
    const close = () => this.#dialog?.close();
    return html`<dialog aria-label=${say(title)} ${ref(this.#open)} @close=${onClose}>
      <div class="heading"><h2>${say(title)}</h2>${button(m("page.close"), close)}</div>${content(close)}
    </dialog>`;
  }
}

export const modal = directive(Modal);
