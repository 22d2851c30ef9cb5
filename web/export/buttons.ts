import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { button } from "../controls/fields.ts";
import { saveFile } from "./save.ts";

export interface Export {
  label: string;
  /** Saved under this name. Without one, it goes to the clipboard. */
  file?: string;
  /** The message of any error is shown. */
  make(): string | Blob | Promise<string | Blob>;
}

/** Text that is selected whole when it takes focus. */
export const textToCopy = (label: string, text: string, lines = 4): TemplateResult =>
  html`<textarea class="to-copy" readonly aria-label=${label} rows=${lines} .value=${text}
    @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>`;

/** Buttons that save or copy, and that show the thing itself where a sandbox may have stopped them. */
class ExportButtons extends AsyncDirective {
  #exports: Export[] = [];
  #basis: unknown;
  #status = "";
  #standIn: unknown = nothing;

  /** What was shown is dropped when `basis` changes. */
  render(exports: Export[], basis: unknown): TemplateResult {
    if (basis !== this.#basis) [this.#status, this.#standIn] = ["", nothing];
    [this.#exports, this.#basis] = [exports, basis];
    return html`<div class="buttons exports">
      ${exports.map((each) => button(each.label, () => this.#run(each)))}<span role="status">${this.#status}</span>${this.#standIn}
    </div>`;
  }

  #show(status: string, standIn: unknown = nothing): void {
    [this.#status, this.#standIn] = [status, standIn];
    this.setValue(this.render(this.#exports, this.#basis));
  }

  async #run({ label, file, make }: Export): Promise<void> {
    try {
      const content = await make();
      const itself = () =>
        typeof content === "string"
          ? textToCopy("Text to copy", content)
          : html`<img class="to-copy" alt=${label} src=${URL.createObjectURL(content)} />`;
      if (file) {
        saveFile(file, content);
        // Only a frame can be sandboxed, and it cannot tell whether it is.
        const reveal = button("No file? Show it to copy", () => this.#show("Copy it from here.", itself()));
        this.#show(`Saving ${file}.`, self === top ? nothing : reveal);
        return;
      }
      try {
        await navigator.clipboard.writeText(content as string);
        this.#show("Copied.");
      } catch {
        this.#show("The clipboard is not allowed here. Copy it from below.", itself());
      }
    } catch (error) {
      this.#show((error as Error).message);
    }
  }
}

export const exportButtons = directive(ExportButtons);
