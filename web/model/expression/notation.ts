// The pieces that MathML is put together from.
import type { MathNode } from "./tree.ts";

export const row = (nodes: MathNode[]): MathNode => (nodes.length === 1 ? (nodes[0] as MathNode) : ["mrow", nodes]);
export const sign = (text: string, className?: string): MathNode => ["mo", text, className];
export const thinSpace: MathNode = ["mtext", "\u2009"];

/** Symbols such as a, 12, B or P(y | M₁). */
export function symbols(text: string): MathNode[] {
  const tokens = text.matchAll(/(\d+|\S)([₀-₉]*)/gu);
  return Array.from(tokens, ([, token = "", lowered]): MathNode => {
    const node: MathNode = /\d/.test(token)
      ? ["mn", token]
      : /\p{L}/u.test(token)
        ? ["mi", token, token === "Γ" ? "" : "letter"]
        : sign(token, /[()′]/.test(token) ? "tight" : "");
    return lowered ? ["msub", [node, ["mn", lowered.normalize("NFKC")]]] : node;
  });
}

export const subscripted = (base: MathNode[], below: MathNode[]): MathNode => ["msub", [row(base), row(below)]];

const isTall = ([tag, content]: MathNode): boolean =>
  tag === "mfrac" || (tag !== "msub" && typeof content !== "string" && content.some(isTall));

/** Brackets are scaled by a style, since without a maths font a browser cannot stretch them. */
export function bracketed(inside: MathNode[], [open, close] = ["(", ")"]): MathNode {
  const size = inside.some(isTall) ? "tall" : "tight";
  return ["mrow", [sign(open, size), ...inside, sign(close, size)]];
}

/** f(x, y) */
export const applied = (name: MathNode[], ...args: MathNode[][]): MathNode[] => [
  ...name,
  bracketed(args.flatMap((each, index) => (index > 0 ? [sign(","), ...each] : each))),
];

/** The notation of a function that is written as its symbol and then its arguments. */
export const asFunction =
  (name: string) =>
  (...args: MathNode[][]): MathNode[] =>
    applied(symbols(name), ...args);
