import { formatValue } from "../report/format.ts";
import { readDecimal } from "../scenario/numbers.ts";
import { Unreadable } from "../scenario/problem.ts";
import type { Answer } from "./answers.ts";

export interface Verdict {
  isRight?: boolean;
  message: string;
}

/** A number, also as the page writes it (1.2 × 10⁻⁵, ∞), or null for "none". */
function readAnswer(typed: string): number | null {
  const text = typed.normalize("NFKC").trim().replace("−", "-");
  if (/^(none|does not exist|undefined|NaN?)$/i.test(text)) return null;
  if (/^-?(∞|inf(inity)?)$/i.test(text)) return (text[0] === "-" ? -1 : 1) * Number.POSITIVE_INFINITY;
  return readDecimal(text.replace(/\s*[×x*]\s*10\^?/, "e"));
}

/** Right if it is within half of the last decimal place asked for, or if the page would show the two alike. */
export function mark(typed: string, answer: Answer | undefined, digits: number): Verdict {
  if (!answer) return { message: "This cannot be marked for these data." };
  if (typed.trim() === "") return { message: "Not answered." };
  const { value, others, range } = answer;
  const verdict = (isRight: boolean) => ({ isRight, message: isRight ? "✓ Right" : "✗ Not right" });
  const shown = (number: number) => formatValue(number, answer, digits).replace(/\s/g, "");
  if (value !== null && typed.replace(/\s/g, "") === shown(value)) return verdict(true);
  try {
    const given = readAnswer(typed);
    if (given === null || value === null) return verdict(given === value);
    const isNear = (right: number, places: number) => Math.abs(given - right) <= 0.500001 * 10 ** -places;
    const rights = range ? [Math.max(range[0], Math.min(range[1], given))] : [value, ...others];
    if (rights.some((right) => isNear(right, digits) || shown(right) === shown(given))) return verdict(true);
    const isClose = !range && digits > 2 && isNear(value, digits - 1);
    return isClose ? { isRight: false, message: `✗ Close: check ${digits} decimal places` } : verdict(false);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { message: error.about("Answer", typed) };
  }
}
