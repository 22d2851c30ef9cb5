import { type ElementPart, nothing, render } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Figure, Mark } from "../../model/report/figure.ts";
import { drawFigure } from "./draw.ts";
import { type Canvas, type Frame, frameOf, paperCanvas } from "./frame.ts";
import { placesOf } from "./geometry.ts";
import { pagePalette } from "./palette.ts";
import { translateFigure } from "./translate.ts";

/** One handle, on the move. `handles` is the mark as it stood when the drag began. */
export interface Drag {
  figure: string;
  handles: Mark & { kind: "handles" };
  index: number;
  /** Where the pointer is now, along the handles' direction and within the axis. */
  value: number;
}

const reachPixels = 26;
const printEvents = ["beforeprint", "afterprint"];

const unmeasured = new Set<Chart>();

/** A new chart waits for its place on the page, so that it is drawn only once. One layout measures them all. */
export function drawNewCharts(): void {
  const charts = [...unmeasured];
  unmeasured.clear();
  for (const chart of charts) chart.measure();
  for (const chart of charts) chart.draw();
}

/** Keeps a figure drawn at the size of its element, so that text is never stretched. */
class Chart extends AsyncDirective {
  #element?: HTMLElement;
  #canvas?: Canvas;
  #given?: Figure;
  #figure?: Figure<string>;
  #frame?: Frame;
  #onDrag?: (drag: Drag) => void;
  #onPick?: (x: number) => void;
  /** The figure's axes hold still until the drag ends. */
  #held?: { figure: Figure<string>; drag: Omit<Drag, "value"> };

  readonly #observer = new ResizeObserver(() => this.measure() && this.draw());

  /** Says whether the element has a new size. */
  measure(): boolean {
    if (!this.#element?.isConnected) return false;
    const { clientWidth: width, clientHeight: height } = this.#element;
    const font = Number.parseFloat(getComputedStyle(this.#element).fontSize);
    const known = this.#canvas;
    if (width * height === 0 || (width === known?.width && height === known.height && font === known.font))
      return false;
    this.#canvas = { width, height, font, palette: pagePalette };
    return true;
  }

  #isPrinting = false;
  readonly #followPrint = ({ type }: Event) => {
    this.#isPrinting = type === "beforeprint";
    this.draw();
  };

  render(_figure: Figure, _onDrag?: (drag: Drag) => void, _onPick?: (x: number) => void) {
    return nothing;
  }

  override update(part: ElementPart, [figure, onDrag, onPick]: Parameters<Chart["render"]>) {
    this.#onDrag = onDrag;
    this.#onPick = onPick;
    if (!this.#element) this.#attach(part.element as HTMLElement);
    if (figure !== this.#given) {
      [this.#given, this.#figure] = [figure, translateFigure(figure)];
      this.draw();
    }
    return nothing;
  }

  protected override disconnected(): void {
    this.#observer.disconnect();
    for (const type of printEvents) removeEventListener(type, this.#followPrint);
  }

  protected override reconnected(): void {
    if (this.#element) this.#observer.observe(this.#element);
    for (const type of printEvents) addEventListener(type, this.#followPrint);
  }

  #attach(element: HTMLElement): void {
    this.#element = element;
    this.reconnected();
    unmeasured.add(this);
    queueMicrotask(drawNewCharts);
    element.onpointerdown = (event) => {
      const drag = this.#handleNear(event);
      if (!drag || !this.#figure) return;
      this.#held = { figure: this.#figure, drag };
      element.setPointerCapture(event.pointerId);
      event.preventDefault();
    };
    element.onclick = (event) => {
      if (this.#frame) this.#onPick?.(this.#frame.x.valueAt(this.#pointer(event, this.#frame)[0]));
    };
    element.onpointermove = (event) => this.#move(event);
    element.onlostpointercapture = () => {
      this.#held = undefined;
      this.draw();
    };
  }

  draw(): void {
    if (!this.#element || !this.#figure || unmeasured.has(this)) return;
    // Until it is measured, as on a hidden slide or in a closed tab, a figure is drawn as for paper.
    const canvas = (!this.#isPrinting && this.#canvas) || paperCanvas(this.#figure, pagePalette);
    const { x, y, rightY } = this.#held?.figure ?? this.#figure;
    const figure = { ...this.#figure, x, y, rightY };
    this.#frame = frameOf(figure, canvas);
    render(drawFigure(figure, this.#frame), this.#element);
  }

  /** The pointer in the figure's own pixels, however the host has scaled it. */
  #pointer({ clientX, clientY }: MouseEvent, frame: Frame): [number, number] {
    const { left = 0, top = 0, width = 1, height = 1 } = this.#element?.getBoundingClientRect() ?? {};
    return [((clientX - left) * frame.width) / width, ((clientY - top) * frame.height) / height];
  }

  #handleNear(event: PointerEvent): Omit<Drag, "value"> | undefined {
    const handles = this.#figure?.marks.find((mark) => mark.kind === "handles");
    if (!handles || !this.#frame || !this.#figure) return undefined;
    const [x, y] = this.#pointer(event, this.#frame);
    const distances = placesOf(this.#frame, handles, handles.x, handles.y).map(([handleX, handleY]) =>
      Math.hypot(handleX - x, handleY - y),
    );
    const least = Math.min(...distances);
    return least <= reachPixels ? { figure: this.#figure.id, handles, index: distances.indexOf(least) } : undefined;
  }

  #move(event: PointerEvent): void {
    const drag = this.#held?.drag ?? this.#handleNear(event);
    if (this.#element)
      this.#element.style.cursor = drag ? `${drag.handles.direction === "x" ? "ew" : "ns"}-resize` : "";
    if (!this.#held || !drag || !this.#frame) return;
    const [x, y] = this.#pointer(event, this.#frame);
    const [scale, place] = drag.handles.direction === "x" ? [this.#frame.x, x] : [this.#frame.y, y];
    this.#onDrag?.({ ...drag, value: scale.valueAt(place) });
  }
}

export const chart = directive(Chart);
