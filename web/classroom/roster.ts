import { Unreadable } from "../scenario/problem.ts";
import { mostStudents } from "./students.ts";

/** A name for each student, from a name on each line or a list on one. A class size gives empty names. */
export function readRoster(typed: string): string[] {
  const text = typed.trim();
  const names = text
    .split(/[\r\n]/.test(text) ? /[\r\n]/ : /[,;\t]/)
    .map((name) => name.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const isSize = /^[-\d.,]+$/.test(text);
  const size = isSize ? Number(text) : names.length;
  if (!Number.isInteger(size) || size < 1 || size > mostStudents) {
    throw new Unreadable(`is not a class of 1 to ${mostStudents} students`);
  }
  return isSize ? Array(size).fill("") : names;
}
