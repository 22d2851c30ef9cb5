import { commas, type MessageId, m, type Text } from "../../messages/text.ts";
import { LabError } from "./errors.ts";

// These check types alone, for callers without a compiler. Which numbers are allowed is the core's to say.

export function typeError(
  message: MessageId & `type.${string}`,
  field: Text,
  given: unknown,
  wanted: Text = "",
): never {
  const value =
    typeof given === "string" ? JSON.stringify(given) : given === undefined ? m("type.missing") : String(given);
  throw new LabError("invalid", field, { message, args: { field, value, wanted } });
}

export function number(field: Text, value: unknown): number {
  return typeof value === "number" && !Number.isNaN(value) ? value : typeError("type.number", field, value);
}

export const optionalNumber = (field: Text, value: unknown): number | undefined =>
  value === undefined ? undefined : number(field, value);

export function list<T>(field: Text, value: readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : typeError("type.array", field, value);
}

export function numbers(field: Text, values: ArrayLike<number>): Float64Array {
  if (!Array.isArray(values) && !ArrayBuffer.isView(values)) typeError("type.numbers", field, values);
  const copy = new Float64Array(values.length);
  for (let index = 0; index < copy.length; index++) copy[index] = number(field, values[index]);
  return copy;
}

export function choice<T extends string>(field: Text, value: T, choices: readonly T[]): T {
  return choices.includes(value) ? value : typeError("type.oneOf", field, value, commas(choices));
}

/** Refuses unknown names, since a misspelt option would otherwise give a wrong answer in silence. */
export function fields<T extends object>(field: Text, value: T, names: readonly (keyof T & string)[]): T {
  if (typeof value !== "object" || value === null) typeError("type.objectWith", field, value, commas(names));
  const known: readonly string[] = names;
  const unknown = Object.keys(value).find((name) => !known.includes(name));
  if (unknown !== undefined) choice(m("field.nameIn", { field }), unknown, known);
  return value;
}

export const options = <T extends object>(value: T, names: readonly (keyof T & string)[]): T =>
  fields(m("field.options"), value, names);
