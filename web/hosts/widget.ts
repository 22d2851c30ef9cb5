import { readFragment } from "../model/scenario/link.ts";
import { names, type RawScenario } from "../model/scenario/schema.ts";
import { defineLab } from "./chapter/lab.ts";

/** The part of anywidget's model that both Jupyter and MyST have. It cannot list its names. */
interface Model {
  get(name: string): unknown;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

const switches = ["lecture"];

/** A value of JSON or Python as a scenario's text. The space keeps [0, 1] from being read as 0,1 with a decimal comma. */
function textOf(name: string, value: unknown): string {
  if (typeof value === "boolean" && switches.includes(name)) return value ? "on" : "off";
  return [value].flat().join(", ");
}

const rawScenarioOf = (scenario: unknown): RawScenario =>
  typeof scenario === "string"
    ? readFragment(scenario)
    : Object.fromEntries(
        Object.entries(scenario as object).map(([name, value]) => [name.replaceAll("_", "-"), textOf(name, value)]),
      );

/** Each name of the model is an attribute. `scenario` holds several at once, as a dictionary or as a link. */
function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  defineLab();
  const lab = document.createElement("proportion-lab");
  // JupyterLab takes its shortcuts before they reach the lab, unless it finds this.
  lab.setAttribute("data-lm-suppress-shortcuts", "");

  const listeners = ["scenario", ...names].flatMap((name) => {
    // A name in Python cannot have a hyphen.
    const keys = [...new Set([name, name.replaceAll("-", "_")])];
    const follow = () => {
      const value = keys.map((key) => model.get(key) ?? "").find((value) => value !== "") ?? "";
      if (name === "scenario") lab.scenario = rawScenarioOf(value);
      else if (value === "") lab.removeAttribute(name);
      else lab.setAttribute(name, textOf(name, value));
    };
    follow();
    return keys.map((key) => [`change:${key}`, follow] as const);
  });
  for (const [event, follow] of listeners) model.on(event, follow);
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
