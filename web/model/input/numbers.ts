import { Unreadable } from "./problem.ts";

const plain = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const grouped = /^[+-]?[1-9]\d{0,2}([, '’.])\d{3}(\1\d{3})*$/;

const tidy = (text: string) => text.normalize("NFKC").trim().replace(/[−–]/g, "-");

/** A number with a decimal point and nothing else, as inside a prior. */
export function readPlain(text: string): number {
  if (!plain.test(text)) throw new Unreadable("unreadable.number");
  const value = Number(text);
  if (!Number.isFinite(value)) throw new Unreadable("unreadable.tooLarge");
  return value;
}

function refuseEitherWay(text: string): never {
  throw new Unreadable("unreadable.eitherWay", {
    whole: text.replace(/[.,]/, ""),
    decimal: String(Number(text.replace(",", "."))),
  });
}

/** A number as people type it: 0.75, 0,75, .75, 75%, 3/4, 1 048 or 1,048.5. */
export function readDecimal(typed: string): number {
  const text = tidy(typed);
  const [, percent] = /^([^%]*)%$/.exec(text) ?? [];
  // Moving the decimal point keeps 7% equal to a typed 0.07, which dividing would not.
  if (percent !== undefined) return Number((readDecimal(percent) / 100).toPrecision(15));
  const [, numerator, denominator] = /^(\d+) ?\/ ?([1-9]\d*)$/.exec(text) ?? [];
  if (numerator && denominator) return readPlain(String(Number(numerator) / Number(denominator)));
  if (plain.test(text)) return readPlain(text);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) refuseEitherWay(text);
  if (grouped.test(text)) return readPlain(text.replace(/[, '’.]/g, ""));
  const [, whole = "", fraction] = /^(.*)[.,](\d*)$/.exec(text) ?? [];
  return readPlain(grouped.test(whole) ? `${whole.replace(/[, '’.]/g, "")}.${fraction}` : text.replace(",", "."));
}

/** A count as people type it: 1048, 1,048, 1 048 or 1e6. Whether it is whole and in range is the core's to say. */
export function readCount(typed: string): number {
  const text = tidy(typed);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) refuseEitherWay(text);
  if (text.endsWith("%")) throw new Unreadable("unreadable.percentage");
  return grouped.test(text) ? readPlain(text.replace(/[, '’.]/g, "")) : readDecimal(text);
}

/** A count in a field, where other values are worked out from it before the core sees any. */
export function readWhole(typed: string): number {
  const count = readCount(typed);
  if (!Number.isInteger(count) || count < 0) throw new Unreadable("unreadable.whole");
  return count;
}

/** A typed list of counts, in which a comma could also group thousands. In a link it never does. */
export function readTypedCounts(typed: string): number[] {
  const [, , whole, thousands] = /(^|,)([1-9]\d{0,2}),(\d{3})(,|$)/.exec(typed.trim()) ?? [];
  if (!whole || /[\s;]/.test(typed.trim())) return readList(typed, readCount);
  throw new Unreadable("unreadable.thousands", { whole, thousands: thousands as string });
}

/** Numbers apart by commas, spaces or semicolons. With spaces or semicolons between them, 0,75 is one number. */
export function readList(typed: string, read = readDecimal): number[] {
  const text = tidy(typed).replace(/ %/g, "%");
  const isOneNumber = read === readDecimal && /^0,\d+$/.test(text);
  const items = /[\s;]/.test(text) || isOneNumber ? text.split(/,?[\s;]+|,$/) : text.split(",");
  return items.filter(Boolean).map((item) => read(item));
}
