import type { Form } from "../controls/form.ts";
import { Importer } from "./importer.ts";

/** Lets a file be dropped anywhere on a lab that takes data. */
export function acceptDrops(lab: HTMLElement, form: Form): void {
  const listen = (type: "dragover" | "dragleave" | "drop", act?: (control: Element, file?: File) => void) =>
    lab.addEventListener(type, (event) => {
      const control = lab.shadowRoot?.querySelector(".import");
      if (!control || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      control.closest(".layout")?.toggleAttribute("data-dropping", type === "dragover");
      act?.(control, event.dataTransfer.files[0]);
    });
  listen("dragover");
  listen("dragleave");
  listen("drop", (control, file) => {
    if (!file) return;
    form.keep(Importer).open(file);
    control.closest("details")?.setAttribute("open", "");
    if (!control.querySelector("dialog[open]")) form.showDialog("import");
  });
}
