import { type ChildPart, noChange } from "lit";
import { directive } from "lit/async-directive.js";
import { DragAware } from "./drag-aware.ts";

/** During a drag, an element out of view keeps its content until it is seen or the drag ends. */
class WhenSeen extends DragAware {
  #element?: Element;
  #owed?: () => unknown;
  #isInView = false;

  readonly #sight = new IntersectionObserver((entries) => {
    for (const entry of entries) this.#isInView = entry.isIntersecting;
    this.catchUp();
  });

  render(draw: () => unknown): unknown {
    this.#owed = this.isDragging && !this.#isInView ? draw : undefined;
    return this.#owed ? noChange : draw();
  }

  override update(part: ChildPart, [draw]: [() => unknown]): unknown {
    if (!this.#element) {
      this.#element = part.parentNode as Element;
      if (this.isConnected) this.reconnected();
    }
    return this.render(draw);
  }

  protected override disconnected(): void {
    super.disconnected();
    this.#sight.disconnect();
  }

  protected override reconnected(): void {
    super.reconnected();
    if (this.#element) this.#sight.observe(this.#element);
  }

  catchUp(): void {
    if (this.#owed) this.setValue(this.render(this.#owed));
  }
}

export const whenSeen = directive(WhenSeen);
