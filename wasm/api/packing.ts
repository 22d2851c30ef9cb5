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
    let family = -1;
    for (let index = 0; index < components.length; index++) {
      const component = components[index] as Fields;
      if (
        family !== pointFamily ||
        !copyIfPoint(component, packed, end + 1) ||
        (!isForDrawing && Object.keys(component).length > 2)
      )
        family = this.#copy(component, packed, end + 1);
      packed[end] = family;
      end += family === pointFamily ? 3 : 1 + (this.#families[family] as string[]).length;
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

  /** Gives the number of the component's family. */
  #copy(component: Fields, packed: Float64Array, start: number): number {
    const field = m("field.component");
    if (typeof component !== "object" || component === null) typeError("type.object", field, component);
    // The family that has most of these fields, and then lacks fewest. An error names what that one lacks.
    const fits = this.#families.map((names) => {
      const present = names.filter((name) => name in component).length;
      return present > 1 ? present - (names.length - present) / this.#maxSize : 0;
    });
    const best = Math.max(...fits);
    const family = best > 0 ? fits.indexOf(best) : betaFamily;
    const names = this.#families[family] as string[];
    for (const [index, name] of names.entries()) {
      const value = component[name];
      packed[start + index] = isNumber(value)
        ? value
        : number(index === 0 ? name : coreMessage(`parameter.${name}`), value);
    }
    fields(field, component, names);
    return family;
  }
}

const isNumber = (value: unknown): value is number => typeof value === "number" && !Number.isNaN(value);

/** Reading the fields of a point by name is several times quicker than `#copy`. */
function copyIfPoint(component: Fields, packed: Float64Array, start: number): boolean {
  const weight = component?.weight;
  const p = component?.p;
  if (!isNumber(weight) || !isNumber(p)) return false;

  packed[start] = weight;
  packed[start + 1] = p;
  return true;
}
