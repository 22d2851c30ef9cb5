import { readDecimal } from "./numbers.ts";
import { Unreadable } from "./problem.ts";

/** A comma that cannot be a decimal mark: the line writes a fraction in another way. */
const hasPartingComma = (line: string) => /^[^,\s:;]+,[^,\s:;]*$/.test(line) && /\/|\.|%,/.test(line);

/** One value and its weight on each line, as in a table pasted from a book or a spreadsheet. */
export function readLines(text: string): [value: number, weight: number][] {
  const lines = text
    .split("\n")
    .map((line) => line.trim().replace(/ %/g, "%"))
    .filter(Boolean);
  if (lines.length === 0) throw new Unreadable("unreadable.noValues");
  const isParted = lines.some((line) => hasPartingComma(line) || /,\s/.test(line));
  return lines.map((line) => {
    const isBare = /^\d+,\d+$/.test(line);
    if (isBare && !isParted && text.includes(".")) {
      throw new Unreadable("unreadable.ambiguousLine", { line });
    }
    const separator = hasPartingComma(line) || (isBare && isParted) ? /\s*,\s*/ : /,?[\s:;]+/;
    const [value = "", weight = "1", ...rest] = line.split(separator).filter(Boolean);
    if (rest.length > 0) throw new Unreadable("unreadable.line");
    return [readDecimal(value), readDecimal(weight)];
  });
}
