import type { Operation } from "./tree.ts";

/** How tightly a piece of a formula holds together. A looser piece inside a tighter one needs brackets. */
export const precedence = { relation: 0, sum: 1, product: 2, negation: 3, power: 4, atom: 5 };

/** An operation's own precedence, and the least that its left and its right side may have without brackets. */
export function precedencesOf({ operator, left }: Operation): [own: number, left: number, right: number] {
  const { relation, sum, product, negation, power, atom } = precedence;
  if (left === undefined) return [negation, atom, power];
  switch (operator) {
    case "+":
      return [sum, sum, sum];
    case "-":
      return [sum, sum, product];
    case "*":
      return [product, product, product];
    case "/":
      return [product, product, power];
    case "^":
      return [power, atom, atom];
    case "≠":
      return [relation, sum, sum];
  }
}
