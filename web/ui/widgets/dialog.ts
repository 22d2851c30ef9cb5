import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { ref } from "lit/directives/ref.js";
import { m, type Text } from "../../../messages/text.ts";
import { button } from "./button.ts";
import { say } from "./language.ts";

/** A button that opens a modal dialog, whose content costs nothing while it is closed. */
class DialogButton extends AsyncDirective {
  #dialog: HTMLDialogElement | undefined;
  #isOpen = false;

  readonly #keep = (element?: Element) => {
    this.#dialog = element as HTMLDialogElement | undefined;
  };

  render(label: Text, title: Text, content: (close: () => void) => unknown): TemplateResult {
    const show = (isOpen: boolean) => {
      this.#isOpen = isOpen;
      this.setValue(this.render(label, title, content));
      if (isOpen) this.#dialog?.showModal();
    };
    const close = () => this.#dialog?.close();
    return html`<button type="button" aria-haspopup="dialog" @click=${() => show(true)}>${say(label)}</button>
      <dialog aria-label=${say(title)} ${ref(this.#keep)} @close=${() => show(false)}>
        ${this.#isOpen ? html`<div class="heading"><h2>${say(title)}</h2>${button(m("page.close"), close)}</div>${content(close)}` : nothing}
      </dialog>`;
  }
}

export const dialogButton = directive(DialogButton);
