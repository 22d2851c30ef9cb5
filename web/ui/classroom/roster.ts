import { maxStudents } from "../../model/homework/set.ts";
import { Unreadable } from "../../model/input/problem.ts";

/** A name for each student, from a name on each line or a list on one. A class size gives empty names. */
export function readRoster(typed: string): string[] {
  const text = typed.trim();
  const names = text
    .split(/[\r\n]/.test(text) ? /[\r\n]/ : /[,;\t]/)
    .map((name) => name.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const isSize = /^[-\d.,]+$/.test(text);
  const size = isSize ? Number(text) : names.length;
  if (!Number.isInteger(size) || size < 1 || size > maxStudents) {
    throw new Unreadable("unreadable.roster", { max: maxStudents });
  }
  return isSize ? Array(size).fill("") : names;
}
