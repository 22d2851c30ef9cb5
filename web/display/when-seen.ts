import { type ChildPart, noChange } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

const windowEvents = ["pointerdown", "pointerup", "pointercancel", "keydown", "beforeprint"];

/** While a slider or a handle is dragged, an element out of view keeps its content until it is seen or the drag ends. */
class WhenSeen extends AsyncDirective {
  #element?: Element;
  #owed?: () => unknown;
  #isInView = true;
  #isDragging = false;

  readonly #sight = new IntersectionObserver((entries) => {
    for (const entry of entries) this.#isInView = entry.isIntersecting;
    this.#catchUp();
  });

  readonly #follow = (event: Event) => {
    const target = event.composedPath()[0] as Element;
    this.#isDragging = event.type === "pointerdown" && !!target.closest?.("[type=range], .chart");
    this.#catchUp();
  };

  render(draw: () => unknown): unknown {
    this.#owed = this.#isDragging && !this.#isInView ? draw : undefined;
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
    this.#sight.disconnect();
    for (const type of windowEvents) removeEventListener(type, this.#follow, true);
  }

  protected override reconnected(): void {
    this.#isDragging = false;
    if (this.#element) this.#sight.observe(this.#element);
    for (const type of windowEvents) addEventListener(type, this.#follow, true);
  }

  #catchUp(): void {
    if (this.#owed) this.setValue(this.render(this.#owed));
  }
}

export const whenSeen = directive(WhenSeen);
