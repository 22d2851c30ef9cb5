import type { Input } from "../../model/protocol/tasks.ts";
import type { Figure } from "../../model/report/figure.ts";
import type { Drag } from "../../model/report/grip.ts";
import { nameOf } from "../../model/report/grip.ts";
import { chart } from "../chart/chart.ts";
import { ask } from "../threads/engine.ts";
import type { Form } from "./form.ts";

/** Has the engine turn drags into changes. It asks about one place at a time, and skips those that the pointer has left. */
export class Dragger {
  isBusy = false;
  readonly #form: Form;
  #next?: Input<"drag">;

  constructor(form: Form) {
    this.#form = form;
  }

  /** Every place in a drag is applied to the scenario that was pictured as it began, so that going back undoes it. */
  begin(): (drag: Drag) => void {
    const { scenario } = this.#form.host.report ?? this.#form;
    return (drag) => {
      this.#next = { scenario, drag };
      if (!this.isBusy) this.#catchUp();
    };
  }

  async #catchUp(): Promise<void> {
    const { host } = this.#form;
    this.isBusy = true;
    host.requestUpdate();
    for (let input = this.#next; input; input = this.#next) {
      this.#next = undefined;
      // A place that gives no valid scenario leaves the picture where it was.
      this.#form.set((await ask("drag", input).catch(() => undefined)) ?? {});
    }
    this.isBusy = false;
    host.requestUpdate();
  }
}

/** Draws a figure in the element that holds this, with its handles working. */
export const chartOf = (form: Form, figure: Figure, onPick?: (x: number) => void): unknown =>
  chart(figure, {
    translator: form.translator,
    isFree: (grip) => !form.isLocked(nameOf(grip)),
    beginDrag: () => form.keep(Dragger).begin(),
    onPick,
  });
