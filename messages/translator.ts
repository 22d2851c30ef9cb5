import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";
import { type Formatters, formatToParts, IntlMessageFormat } from "intl-messageformat";
import { formatError, formatPercent, formatPlain, formatValue, locale } from "./numbers.ts";
import type { Argument, Joint, MessageId, Text } from "./text.ts";

/** Messages in ICU MessageFormat, by id. */
export type Catalogue = Partial<Record<MessageId, string>>;

/** A run of text, or some that a message has tagged as `strong` or as a term of the glossary. */
export type Piece = string | { tag: string; pieces: Piece[] };

/** Puts text into the language of one catalogue. */
export class Translator {
  /** The letter that stands for the proportion. */
  readonly symbol: string;
  readonly #catalogue: Catalogue;
  /** The values that every message is given. */
  readonly #untagged: object;
  readonly #tagged: object;
  readonly #parsed = new Map<MessageId, MessageFormatElement[]>();
  readonly #plurals = new Map<string | undefined, Intl.PluralRules>();
  readonly #lists: Partial<Record<Joint, Intl.ListFormat>> = {};
  readonly #formatters: Formatters = {
    // One formatter writes every number, in a message or out of it.
    getNumberFormat: () => ({ format: (value: number) => formatPlain(value) }) as Intl.NumberFormat,
    getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
    getPluralRules: (_, options) => {
      const rules = this.#plurals.get(options?.type) ?? new Intl.PluralRules(locale, options);
      this.#plurals.set(options?.type, rules);
      return rules;
    },
  };

  constructor(catalogue: Catalogue, symbol = "p") {
    this.#catalogue = catalogue;
    this.symbol = symbol;
    const terms = Object.keys(catalogue).filter((id) => id.startsWith("glossary."));
    const tags = ["strong", ...terms.map((id) => id.replace("glossary.", "dfn-"))];
    const common = (mark: (tag: string, pieces: Piece[]) => unknown) => ({
      p: symbol,
      ...Object.fromEntries(tags.map((tag) => [tag, (pieces: Piece[]) => mark(tag, pieces)])),
    });
    this.#untagged = common((_, pieces) => pieces);
    this.#tagged = common((tag, pieces) => ({ tag, pieces: pieces.flat() }));
  }

  readonly say = (text: Text): string => {
    if (typeof text === "string") return text;
    if ("message" in text) {
      const values: Record<string, string | number> = {};
      for (const name in text.args) values[name] = this.#valueOf(text.args[name] as Argument);
      return this.parts(text.message, values).join("");
    }
    if ("number" in text) return formatValue(text.number, text.style, text.digits);
    if ("plain" in text) return formatPlain(text.plain, text.significant, text.hasGroups);
    if ("percent" in text) return formatPercent(text.percent, text.places);
    if ("standardError" in text) return formatError(text.standardError);
    if ("list" in text) return this.#joined(text.list.map(this.say), text.joint);
    const words = this.say(text.recased);
    // A capital that no small letter follows is a symbol, as in P(p > 0.5).
    return text.as === "inside"
      ? words.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLocaleLowerCase(locale))
      : words.replace(/^./, (first) => first.toLocaleUpperCase(locale));
  };

  /** The same words as `say` gives, with their tags. */
  pieces(text: Text): Piece[] {
    if (typeof text === "string") return [text];
    if ("list" in text && text.joint === "sentences")
      return text.list.flatMap((each, index) => [...(index > 0 ? [" "] : []), ...this.pieces(each)]);
    if (!("message" in text)) return [this.say(text)];
    const values = Object.entries(text.args ?? {}).map(([name, value]) => [
      name,
      typeof value === "object" ? this.pieces(value) : this.#valueOf(value),
    ]);
    return this.#format<Piece[]>(text.message, Object.fromEntries(values), this.#tagged).flat();
  }

  /** A message in parts, among which arguments that are not text, such as markup, stand as they are. */
  parts<Markup>(id: MessageId, values: Record<string, string | number | Markup>): (string | Markup)[] {
    return this.#format(id, values, this.#untagged);
  }

  #format<Markup>(id: MessageId, own: Record<string, string | number | Markup>, common: object): (string | Markup)[] {
    const source = this.#catalogue[id];
    if (source === undefined) throw new Error(`The catalogue has no message "${id}".`);
    if (!/[{<]/.test(source)) return [source];
    const values = Object.assign(Object.create(common), own);
    const tree = this.#parsed.get(id) ?? parse(source);
    this.#parsed.set(id, tree);
    return formatToParts<Markup>(tree, locale, this.#formatters, IntlMessageFormat.formats, values).map(
      ({ value }) => value,
    );
  }

  #joined(items: string[], joint: Joint): string {
    if (joint === "commas" || joint === "sentences" || items.length < 2)
      return items.join(joint === "commas" ? ", " : " ");
    this.#lists[joint] ??= new Intl.ListFormat(locale, { type: joint === "and" ? "conjunction" : "disjunction" });
    return this.#lists[joint].format(items);
  }

  #valueOf(argument: Argument): string | number {
    return typeof argument === "object"
      ? this.say(argument)
      : typeof argument === "boolean"
        ? String(argument)
        : argument;
  }
}
