import { least } from "d3-array";
import { type ElementPart, nothing, render } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Translator } from "../../../messages/translator.ts";
import type { Figure } from "../../model/report/figure.ts";
import type { Drag, Grip } from "../../model/report/grip.ts";
import { drawFigure } from "./draw.ts";
import { type Canvas, type Frame, frameOf, paperCanvas } from "./frame.ts";
import type { Place } from "./geometry.ts";
import type { Handle } from "./handles.ts";
import { distanceTo, isHandle, placeOf, withGrips } from "./handles.ts";
import { pagePalette } from "./palette.ts";
import { translateFigure } from "./translate.ts";

/** What a chart needs beside its figure. */
export interface ChartOptions {
  translator: Translator;
  /** Whether the author has left a grip free to be dragged. */
  isFree(grip: Grip): boolean;
  /** Called as a drag begins, and gives what to call as it goes on. */
  beginDrag(): (drag: Drag) => void;
  onPick?(x: number): void;
}

interface Held {
  grip: Grip;
  /** Its axes hold still until the drag ends. */
  figure: Figure<string>;
  /** From the pointer to the handle, which would otherwise jump to it. */
  offset: Place;
  move(drag: Drag): void;
}

const reachPixels = 22;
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
  #options?: ChartOptions;
  #held?: Held;
  /** The click that ends a drag picks nothing. */
  #wasDragged = false;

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

  render(_figure: Figure, _options: ChartOptions) {
    return nothing;
  }

  override update(part: ElementPart, [figure, options]: Parameters<Chart["render"]>) {
    this.#options = options;
    if (!this.#element) this.#attach(part.element as HTMLElement);
    if (figure !== this.#given) {
      [this.#given, this.#figure] = [figure, translateFigure(withGrips(figure, options.isFree), options.translator)];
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
      const handle = this.#handleNear(event);
      this.#wasDragged = !!handle;
      if (!handle?.grip || !this.#figure || !this.#frame || !this.#options) return;
      const [[x, y], [across, down]] = [this.#pointer(event, this.#frame), placeOf(this.#frame, handle)];
      this.#held = {
        grip: handle.grip,
        figure: this.#figure,
        offset: [across - x, down - y],
        move: this.#options.beginDrag(),
      };
      element.setPointerCapture(event.pointerId);
      event.preventDefault();
    };
    // A finger on a handle must not scroll the page, though one anywhere else on the chart may.
    element.addEventListener("touchstart", (event) => this.#held && event.preventDefault(), { passive: false });
    element.onclick = (event) => {
      if (this.#frame && !this.#wasDragged)
        this.#options?.onPick?.(this.#frame.x.valueAt(this.#pointer(event, this.#frame)[0]));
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
    const figure = { ...(this.#isPrinting ? withGrips(this.#figure, () => false) : this.#figure), x, y, rightY };
    this.#frame = frameOf(figure, canvas);
    render(drawFigure(figure, this.#frame), this.#element);
  }

  /** The pointer in the figure's own pixels, however the host has scaled it. */
  #pointer({ clientX, clientY }: MouseEvent, frame: Frame): [number, number] {
    const { left = 0, top = 0, width = 1, height = 1 } = this.#element?.getBoundingClientRect() ?? {};
    return [((clientX - left) * frame.width) / width, ((clientY - top) * frame.height) / height];
  }

  #handleNear(event: PointerEvent): Handle | undefined {
    const frame = this.#frame;
    if (!frame || !this.#figure) return undefined;
    const distance = (handle: Handle) => distanceTo(frame, handle, pointer);
    const pointer = this.#pointer(event, frame);
    return least(
      this.#figure.marks.filter(isHandle).filter((handle) => handle.grip && distance(handle) <= reachPixels),
      distance,
    );
  }

  #move(event: PointerEvent): void {
    const moves = (this.#held ?? this.#handleNear(event))?.grip?.moves;
    if (this.#element)
      this.#element.style.cursor = !moves
        ? ""
        : moves === "prior"
          ? "move"
          : moves === "weight"
            ? "ns-resize"
            : "ew-resize";
    if (!this.#held || !this.#frame) return;
    const [{ grip, offset, move }, { x, y }] = [this.#held, this.#frame];
    const [across, down] = this.#pointer(event, this.#frame);
    move({ grip, x: x.valueAt(across + offset[0]), y: y.valueAt(down + offset[1]), span: x.domain[1] - x.domain[0] });
  }
}

export const chart = directive(Chart);
