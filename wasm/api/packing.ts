// Beliefs as wasm/bindings/interop.cpp reads and writes them: one typed array, in which each component is its family's
// number, its weight and its parameters. The core lists the families, and starts with point masses and the Beta.
import type { PackedBeliefs } from "../../build/wasm/core.mjs";
import { m } from "../../messages/text.ts";
import { fields, list, number, typeError } from "./arguments.ts";
import type { Belief, Component } from "./belief.ts";
import { coreMessage } from "./errors.ts";

type Fields = Record<string, unknown>;

const [pointFamily, betaFamily] = [0, 1];

export class Packer {
  /** For each family, the fields of its components. */
  readonly #families: string[][];
  readonly #maxSize: number;
  #buffer = new Float64Array();

  constructor(parameterNames: readonly (readonly string[])[]) {
    this.#families = parameterNames.map((names) => ["weight", ...names]);
    this.#maxSize = 1 + Math.max(...this.#families.map(({ length }) => length));
  }

  /**
   * `isForDrawing` is for calls that may read thousands of points to make as many draws. They share one buffer, and
   * look for unknown fields only in the first of several points in a row, since either cost would outweigh the draws.
   */
  pack(belief: Belief, isForDrawing = false): Float64Array {
    const components = list("components", belief?.components as unknown as Fields[]);
    const size = this.#maxSize * components.length;
    if (isForDrawing && this.#buffer.length < size) this.#buffer = new Float64Array(size);
    const packed = isForDrawing ? this.#buffer : new Float64Array(size);
    let end = 0;
    for (let index = 0; index < components.length; ) {
      const component = components[index++] as Fields;
      const family = this.#familyOf(component);
      packed[end++] = family;
      for (const name of this.#families[family] as string[]) packed[end++] = component[name] as number;
      const points = family === pointFamily ? copyPoints(components, index, packed.subarray(end), !isForDrawing) : 0;
      [index, end] = [index + points, end + 3 * points];
    }
    return packed.subarray(0, end);
  }

  packAll(field: string, beliefs: readonly Belief[]): PackedBeliefs {
    const parts = Array.from(list(field, beliefs), (belief) => list("components", belief?.components));
    return {
      components: this.pack({ components: parts.flat() }),
      sizes: Float64Array.from(parts, ({ length }) => length),
    };
  }

  unpack(packed: Float64Array): Belief {
    const components: Component[] = [];
    for (let next = 0; next < packed.length; ) {
      const component: Fields = {};
      for (const name of this.#families[packed[next++] as number] as string[]) component[name] = packed[next++];
      components.push(component as unknown as Component);
    }
    return { components };
  }

  /** The number of the component's family. Throws unless it has just that family's fields, with a number in each. */
  #familyOf(component: Fields): number {
    const field = m("field.component");
    if (typeof component !== "object" || component === null) typeError("type.object", field, component);
    const { length } = Object.keys(component);
    const exact = this.#families.findIndex(
      (names) => names.length === length && names.every((name) => isNumber(component[name])),
    );
    if (exact >= 0) return exact;

    // The error is about the family that has most of these fields.
    const shared = this.#families.map((names) => names.filter((name) => name in component).length);
    const family = Math.max(...shared) > 1 ? shared.indexOf(Math.max(...shared)) : betaFamily;
    const names = this.#families[family] as string[];
    for (const name of names) number(name === "weight" ? name : coreMessage(`parameter.${name}`), component[name]);
    fields(field, component, names);
    return family;
  }
}

const isNumber = (value: unknown): value is number => typeof value === "number" && !Number.isNaN(value);

/** Copies a run of sound points, and gives its length. Reading their fields by name is several times quicker. */
function copyPoints(components: readonly Fields[], start: number, packed: Float64Array, isStrict: boolean): number {
  let count = 0;
  for (; start + count < components.length; count++) {
    const component = components[start + count] as Fields;
    if (!component) break;
    const { weight, p } = component;
    if (!isNumber(weight) || !isNumber(p) || (isStrict && Object.keys(component).length > 2)) break;
    packed[3 * count] = pointFamily;
    packed[3 * count + 1] = weight;
    packed[3 * count + 2] = p;
  }
  return count;
}
