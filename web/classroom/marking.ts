import type { Span } from "../report/figure.ts";
import { formatValue } from "../report/format.ts";
import { readDecimal } from "../scenario/numbers.ts";
import { Unreadable } from "../scenario/problem.ts";
import type { Answer } from "./answers.ts";

export interface Verdict {
  /** Undefined where the question cannot be marked. */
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

/** As far as rounding to so many decimal places can move a number. */
export const halfUnit = (places: number): number => 0.500001 * 10 ** -places;

export const isWithin = (value: number, [lower, upper]: Span, places: number): boolean =>
  value >= lower - halfUnit(places) && value <= upper + halfUnit(places);

const unproven = "This is plausible, but a wrong method could give it too, so it is not marked.";

/** Right if it is within half of the last decimal place asked for, or if the page would show the two alike. */
export function mark(typed: string, answer: Answer | undefined, digits: number): Verdict {
  if (!answer) return { message: "This cannot be marked for these data." };
  if (typed.trim() === "") return { isRight: false, message: "Not answered." };
  const { value, others, range, admits } = answer;
  const verdict = (isRight: boolean) =>
    isRight && admits ? { message: unproven } : { isRight, message: isRight ? "✓ Right" : "✗ Not right" };
  const shown = (number: number) => formatValue(number, answer, digits).replace(/\s/g, "");
  if (value !== null && typed.replace(/\s/g, "") === shown(value)) return verdict(true);
  try {
    const given = readAnswer(typed);
    if (given === null) return verdict(!range && value === null);
    const isNear = (right: number, places: number) => isWithin(given, [right, right], places);
    const rights = range ? [Math.max(range[0], Math.min(range[1], given))] : value === null ? [] : [value, ...others];
    if (rights.some((right) => isNear(right, digits) || shown(right) === shown(given))) return verdict(true);
    const isClose = !range && value !== null && digits > 2 && isNear(value, digits - 1);
    return isClose ? { isRight: false, message: `✗ Close: check ${digits} decimal places` } : verdict(false);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { isRight: false, message: error.about("Answer", typed) };
  }
}

/** Questions that cannot be marked count neither way. */
export function sayScore(verdicts: Verdict[]): string {
  const marked = verdicts.filter(({ isRight }) => isRight !== undefined);
  const unmarked = verdicts.length - marked.length;
  const score = `${marked.filter(({ isRight }) => isRight).length} of ${marked.length} right.`;
  if (unmarked === 0) return score;
  return marked.length === 0 ? "Nothing here can be marked." : `${score} ${unmarked} cannot be marked.`;
}
