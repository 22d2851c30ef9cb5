// Beliefs as wasm/bindings/interop.cpp reads and writes them: one typed array, in which each component is its family's
// number, its weight and its parameters. The core lists the families, so only point masses are named here.
import type { PackedBeliefs } from "../../build/wasm/core.mjs";
import { m } from "../../messages/text.ts";
import { fields, list, number, typeError } from "./arguments.ts";
import type { Belief, Component } from "./belief.ts";
import { coreMessage } from "./errors.ts";

type Fields = Record<string, unknown>;

const pointFamily = 0;

export class Packer {
  /** For each family, the fields of its components. */
  readonly #families: string[][];
  readonly #maxSize: number;
  #buffer = new Float64Array();

  constructor(parameterNames: readonly (readonly string[])[]) {
    this.#families = parameterNames.map((names) => ["weight", ...names]);
    this.#maxSize = 1 + Math.max(...this.#families.map(({ length }) => length));
  }

  /** With `isBrief`, into a buffer that the next such call writes over. A new one costs more than filling it. */
  pack(belief: Belief, isBrief = false): Float64Array {
    const components = list("components", belief?.components as unknown as Fields[]);
    const size = this.#maxSize * components.length;
    if (isBrief && this.#buffer.length < size) this.#buffer = new Float64Array(size);
    const packed = isBrief ? this.#buffer : new Float64Array(size);
    let end = 0;
    let family = -1;
    for (let index = 0; index < components.length; index++) {
      const component = components[index] as Fields;
      if (family !== pointFamily || !copyIfPoint(component, packed, end + 1))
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
    const shared = this.#families.map((names) => names.filter((name) => name in component).length);
    const family = shared.lastIndexOf(Math.max(...shared));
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

/** Says whether the component has just these fields, in this order, and a number in each. */
const isNumber = (value: unknown): value is number => typeof value === "number" && !Number.isNaN(value);

/** For the points that follow another. There may be thousands, and listing each one's fields would cost more than drawing. */
function copyIfPoint(component: Fields, packed: Float64Array, start: number): boolean {
  const weight = component?.weight;
  const p = component?.p;
  if (!isNumber(weight) || !isNumber(p)) return false;

  packed[start] = weight;
  packed[start + 1] = p;
  return true;
}
