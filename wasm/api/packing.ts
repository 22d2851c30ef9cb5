// Beliefs as wasm/bindings/interop.cpp reads and writes them: one typed array, in which each component is its family's
// number, its weight and its parameters. The core lists the families, so none is named here.
import type { PackedBeliefs } from "../../build/wasm/core.mjs";
import { m } from "../../messages/text.ts";
import { fields, list, number, typeError } from "./arguments.ts";
import type { Belief, Component } from "./belief.ts";
import { coreMessage } from "./errors.ts";

type Fields = Record<string, unknown>;

export class Packer {
  /** For each family, the fields of its components. */
  readonly #families: string[][];
  readonly #maxSize: number;

  constructor(parameterNames: readonly (readonly string[])[]) {
    this.#families = parameterNames.map((names) => ["weight", ...names]);
    this.#maxSize = 1 + Math.max(...this.#families.map(({ length }) => length));
  }

  pack(belief: Belief): Float64Array {
    const components = list("components", belief?.components as unknown as Fields[]);
    const packed = new Float64Array(this.#maxSize * components.length);
    let end = 0;
    let family = 0;
    for (let index = 0; index < components.length; index++) {
      const component = components[index] as Fields;
      // Thousands of points are common, so the family of the last component is tried first.
      if (!copyIfSound(component, this.#families[family] as string[], packed, end + 1))
        family = this.#copyChecked(component, packed, end + 1);
      packed[end] = family;
      end += 1 + (this.#families[family] as string[]).length;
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
  #copyChecked(component: Fields, packed: Float64Array, start: number): number {
    const field = m("field.component");
    if (typeof component !== "object" || component === null) typeError("type.object", field, component);
    const shared = this.#families.map((names) => names.filter((name) => name in component).length);
    const family = shared.lastIndexOf(Math.max(...shared));
    const names = this.#families[family] as string[];
    for (const [index, name] of names.entries())
      packed[start + index] = number(index === 0 ? name : coreMessage(`parameter.${name}`), component[name]);
    fields(field, component, names);
    return family;
  }
}

/** Says whether the component has just these fields, in this order, and a number in each. */
function copyIfSound(component: Fields, names: string[], packed: Float64Array, start: number): boolean {
  let count = 0;
  for (const name in component) {
    const value = component[name];
    if (name !== names[count] || typeof value !== "number" || Number.isNaN(value)) return false;
    packed[start + count++] = value;
  }
  return count === names.length;
}
