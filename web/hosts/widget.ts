import { readFragment } from "../scenario/link.ts";
import { names, type Spelling } from "../scenario/schema.ts";
import { defineLab } from "./chapter/lab.ts";

/** The part of anywidget's model that both Jupyter and MyST have. It cannot list its names. */
interface Model {
  get(name: string): unknown;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/** Each name of the model is an attribute. `scenario` holds several at once, as a dictionary or as a link. */
function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  defineLab();
  const lab = document.createElement("proportion-lab");
  // JupyterLab takes its shortcuts before they reach the lab, unless it finds this.
  lab.setAttribute("data-lm-suppress-shortcuts", "");

  const listeners = ["scenario", ...names].map((name) => {
    const follow = () => {
      const value = model.get(name) ?? "";
      if (name === "scenario") lab.scenario = typeof value === "string" ? readFragment(value) : (value as Spelling);
      else if (value === "") lab.removeAttribute(name);
      else lab.setAttribute(name, String(value));
    };
    follow();
    model.on(`change:${name}`, follow);
    return [`change:${name}`, follow] as const;
  });
  el.append(lab);

  return () => {
    lab.remove();
    try {
      for (const [event, follow] of listeners) model.off(event, follow);
    } catch {
      // MyST's `off` throws, and its model goes with the page.
    }
  };
}

export default { render };
