// Prints a formula that expand.ts has made ready, as a tree of MathML.

import { formatPlain } from "../../../messages/numbers.ts";
import type { MessageId } from "../../../messages/text.ts";
import type { Translator } from "../../../messages/translator.ts";
import { asFunction, bracketed, row, sign, subscripted, symbols, thinSpace } from "./notation.ts";
import { precedence, precedencesOf } from "./precedence.ts";
import type { Expression, MathNode, Operation, Variable, Within, Words } from "./tree.ts";

type Printed = [nodes: MathNode[], precedence: number];

const operatorSigns = { "+": "+", "-": "−", "≠": "≠" };

function printNumber(value: number): Printed {
  const [mantissa = "", exponent] = String(Math.abs(value)).split("e");
  const digits = (text: string): MathNode => ["mn", formatPlain(Number(text), 17, false)];
  const size: MathNode[] = exponent
    ? [digits(mantissa), sign("×"), ["msup", [["mn", "10"], digits(exponent)]]]
    : [digits(mantissa)];
  return value < 0
    ? [[sign("−", "tight"), ...size], precedence.relation]
    : [size, exponent ? precedence.product : precedence.atom];
}

/** The same nodes with another letter for the proportion. */
export const withSymbol = (nodes: MathNode[], symbol: string): MathNode[] =>
  nodes.map(([tag, content, className]) => [
    tag,
    typeof content !== "string" ? withSymbol(content, symbol) : tag === "mi" && content === "p" ? symbol : content,
    className,
  ]);

export class MathPrinter {
  /** What the less usual symbols so far mean. */
  readonly glosses = new Set<MessageId>();
  readonly #translator: Translator;

  constructor(translator: Translator) {
    this.#translator = translator;
  }

  print(expression: Expression, min = precedence.relation): MathNode[] {
    const [nodes, own] = this.#printed(expression);
    if (own >= min) return nodes;
    if (typeof expression === "number" || expression.kind !== "within") return [bracketed(nodes)];
    this.glosses.add("gloss.indicator");
    return [bracketed(nodes, ["[", "]"])];
  }

  #printed(expression: Expression): Printed {
    if (typeof expression === "number") return printNumber(expression);
    switch (expression.kind) {
      case "variable":
        return [this.#variable(expression), precedence.atom];
      case "operation":
        return this.#operation(expression);
      case "call": {
        const { name, notation = asFunction(name), gloss } = expression.builtin;
        if (gloss) this.glosses.add(gloss);
        const nodes = notation(
          ...expression.args.map((each) => this.print(each, name === "integral" ? precedence.product : undefined)),
        );
        // These reach over the factors that follow them.
        return [
          nodes,
          name === "integral" || name === "log"
            ? precedence.sum + 0.5
            : name === "exp"
              ? precedence.power
              : precedence.atom,
        ];
      }
      case "sum":
      case "product": {
        const { index, term, where } = expression;
        const below = where ? this.print(where) : symbols(index.letter);
        const operator: MathNode = ["munder", [sign(expression.kind === "sum" ? "∑" : "∏", "large"), row(below)]];
        return [[operator, ...this.print(term, precedence.product)], precedence.product];
      }
      case "within":
        return [this.#within(expression), precedence.relation];
      case "words":
        return [this.#words(expression), precedence.atom];
      default:
        throw new Error(`A formula with a ${expression.kind} in it must be expanded before it is shown.`);
    }
  }

  #variable({ name, symbol = name, subscript = "", index, gloss }: Variable): MathNode[] {
    if (gloss) this.glosses.add(gloss);
    if (typeof symbol !== "string") return this.#words(symbol);
    const below = subscript + (index && index.letter !== symbol ? index.letter : "");
    return below ? [subscripted(symbols(symbol), symbols(below))] : symbols(symbol);
  }

  #operation(operation: Operation): Printed {
    const { operator, left, right } = operation;
    const [own, minLeft, minRight] = precedencesOf(operation);
    if (left === undefined)
      return [[sign("−", "tight"), ...this.print(right, precedence.product)], precedence.relation];
    if (operator === "/") return [[["mfrac", [row(this.print(left)), row(this.print(right))]]], precedence.power];
    if (operator === "^") return [[["msup", [row(this.print(left, minLeft)), row(this.print(right))]]], own];
    // A sum or a product sign reaches over the factors that follow it.
    const [before, after] = [
      this.print(left, operator === "*" && isFold(left) ? precedence.atom : minLeft),
      this.print(right, minRight),
    ];
    const joint =
      operator !== "*"
        ? sign(operatorSigns[operator])
        : startsWithSymbol(before) && startsWithSymbol(after)
          ? thinSpace
          : sign("×");
    return [[...before, joint, ...after], own];
  }

  #within({ value, range: { above, atLeast, below, atMost } }: Within): MathNode[] {
    const side = (part: Expression) => this.print(part, precedence.relation);
    const [lower, upper] = [above ?? atLeast, below ?? atMost];
    if (atLeast !== undefined && atLeast === atMost) return [...side(value), sign("="), ...side(atLeast)];
    if (upper === undefined) return [...side(value), sign(above === undefined ? "≥" : ">"), ...side(lower ?? 0)];
    const start = lower === undefined ? [] : [...side(lower), sign(above === undefined ? "≤" : "<")];
    return [...start, ...side(value), sign(below === undefined ? "≤" : "<"), ...side(upper)];
  }

  #words({ message, args }: Words): MathNode[] {
    const formulas = Object.fromEntries(Object.entries(args).map(([name, each]) => [name, this.print(each)]));
    return this.#translator
      .parts<MathNode[]>(message, formulas)
      .flatMap((part): MathNode[] => (typeof part === "string" ? [["mtext", part]] : part));
  }
}

const isFold = (expression: Expression) =>
  typeof expression !== "number" && (expression.kind === "sum" || expression.kind === "product");

/** Symbols are multiplied by standing side by side. Numbers and words need a sign. */
function startsWithSymbol(nodes: MathNode[]): boolean {
  const leaves = (node: MathNode): MathNode[] => (typeof node[1] === "string" ? [node] : node[1].flatMap(leaves));
  const first = nodes.flatMap(leaves).find(([tag, text]) => tag !== "mo" && text !== "1" && text !== thinSpace[1]);
  return first?.[0] === "mi";
}
