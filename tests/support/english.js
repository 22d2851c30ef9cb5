import { mark } from "../../web/model/homework/marking.ts";
import { sayProblem } from "../../web/model/input/problem.ts";
import { reasonOf } from "../../web/model/report/words.ts";
import { say } from "../../web/ui/widgets/language.ts";

const isPhrase = (value) =>
  typeof value.message === "string"
    ? /^\w+\.\w+$/.test(value.message)
    : "style" in value ||
      ["plain", "percent", "joint", "recased"].some((key) => key in value) ||
      String(Object.keys(value)) === "standardError";

/** A copy of a report, or of any part of one, with all its text in English. What was one object is still one. */
export function inEnglish(value, copies = new Map()) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (!copies.has(value)) copies.set(value, copyOf(value, copies));
  return copies.get(value);
}

function copyOf(value, copies) {
  if (Array.isArray(value)) return value.map((item) => inEnglish(item, copies));
  if (isPhrase(value)) return say(value);
  const copy = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inEnglish(part, copies)]));
  return value.reasonId ? { ...copy, reason: say(reasonOf(value)) } : copy;
}

/** Problems as an author is shown them. */
export const problemsInEnglish = (problems) =>
  problems.map((problem) => ({ ...problem, message: say(sayProblem(problem)) }));

/** For `assert.throws`: an Unreadable whose message matches. */
export const complaint = (pattern) => (error) => pattern.test(say(error.about("Field", "text")));

export const markInEnglish = (typed, answer, digits) => inEnglish(mark(typed, answer, digits, say));
