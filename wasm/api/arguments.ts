import { LabError } from "./errors.ts";

// These check types alone, for callers without a compiler. Which numbers are allowed is the core's to say.

export function refuseType(field: string, value: unknown, wanted: string): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : value === undefined ? "missing" : String(value);
  throw new LabError("invalid", field, `${field} is ${shown}, but must be ${wanted}.`);
}

export function number(field: string, value: unknown): number {
  return typeof value === "number" && !Number.isNaN(value) ? value : refuseType(field, value, "a number");
}

export function list<T>(field: string, value: readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : refuseType(field, value, "an array");
}

export function numbers(field: string, values: ArrayLike<number>): Float64Array {
  if (!Array.isArray(values) && !ArrayBuffer.isView(values)) refuseType(field, values, "an array of numbers");
  const copy = new Float64Array(values.length);
  for (let index = 0; index < copy.length; index++) copy[index] = number(field, values[index]);
  return copy;
}

/** The position of a word among its choices, which is how the core's enums number them. */
export function choice<T extends string>(field: string, value: T, choices: readonly T[]): number {
  return choices.includes(value) ? choices.indexOf(value) : refuseType(field, value, `one of ${choices.join(", ")}`);
}

/** Refuses unknown names, since a misspelt option would otherwise give a wrong answer in silence. */
export function options<T extends object>(field: string, value: T, names: readonly (keyof T & string)[]): T {
  if (typeof value !== "object" || value === null) refuseType(field, value, `an object with ${names.join(", ")}`);
  for (const name of Object.keys(value)) choice(`a name in ${field}`, name, names);
  return value;
}
