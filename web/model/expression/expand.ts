// Turns a formula into what a reader is shown: no functions of a script, and either symbols or the scenario's numbers.

import { roundTo } from "../../../messages/numbers.ts";
import { holds } from "../../../wasm/api/quantity.ts";
import {
  type Expression,
  equals,
  type Fold,
  type Index,
  isCallOf,
  type Lambda,
  over,
  plus,
  symbol,
  times,
  type Variable,
  within,
} from "./tree.ts";

/** Sums of more terms than this leave out their middle. */
const maxTerms = 6;

export const ellipsis = symbol("⋯");

export const abridged = <T>(terms: T[], gap: T): T[] =>
  terms.length > maxTerms ? [...terms.slice(0, 3), gap, ...terms.slice(-1)] : terms;

/** So many digits of a number, and never less than its whole part. */
export const shownValue = (value: number, digits = 7): number =>
  Number.isFinite(value) && value !== 0
    ? roundTo(value, Math.min(17, Math.max(digits, Math.ceil(Math.log10(Math.abs(value))) + 2)))
    : value;

interface Setting {
  hasNumbers: boolean;
  /** The argument of each parameter, already expanded. */
  bound: ReadonlyMap<Variable, Expression>;
  /** The element that each sum has come to. */
  positions: ReadonlyMap<Index, number>;
}

const isVector = (value: Variable["value"]): value is readonly number[] => Array.isArray(value);

function exactValue({ value, index }: Variable, { positions }: Setting): Expression | undefined {
  return isVector(value) ? index && value[positions.get(index) ?? -1] : value;
}

/** Whether a condition holds, if it compares plain numbers. */
function verdictOf(condition: Expression, setting: Setting): boolean | undefined {
  const numberOf = (side: Expression | undefined): number | undefined => {
    const found =
      typeof side === "object" && side.kind === "variable"
        ? (setting.bound.get(side) ?? exactValue(side, setting))
        : side;
    return typeof found === "object" ? Number.NaN : found;
  };
  if (typeof condition === "number") return undefined;
  if (condition.kind === "operation") return numberOf(condition.left) !== numberOf(condition.right);
  if (condition.kind !== "within") return undefined;
  const bounds = Object.entries(condition.range).map(([key, end]) => [key, numberOf(end) ?? Number.NaN] as const);
  const value = numberOf(condition.value) ?? Number.NaN;
  return [value, ...bounds.map(([, end]) => end)].some(Number.isNaN)
    ? undefined
    : holds(Object.fromEntries(bounds), value);
}

function expandFold(fold: Fold, setting: Setting): Expression {
  const { index, term, where } = fold;
  if (!setting.hasNumbers || index.size === undefined)
    return { ...fold, term: expand(term, setting), where: where && expand(where, setting) };
  const settings = Array.from({ length: index.size }, (_, position): Setting | undefined => ({
    ...setting,
    positions: new Map([...setting.positions, [index, position]]),
  }));
  const counted = settings.filter((own) => own && (!where || verdictOf(where, own) !== false));
  const terms = abridged(counted, undefined).map((own) => {
    if (!own) return ellipsis;
    return where && verdictOf(where, own) === undefined ? expand(times(term, where), own) : expand(term, own);
  });
  return (fold.kind === "sum" ? plus : times)(...terms);
}

/** The number whose logarithm this is, where it is made of logarithms. Scripts work in those lest they underflow. */
function antilog(expression: Expression): Expression | undefined {
  if (isCallOf("log", expression)) return expression.args[0];
  if (typeof expression === "number" || expression.kind !== "operation") return undefined;
  const [left, right] = [expression.left === undefined ? 1 : antilog(expression.left), antilog(expression.right)];
  if (left === undefined || right === undefined) return undefined;
  return expression.operator === "+" ? times(left, right) : expression.operator === "-" ? over(left, right) : undefined;
}

function expandVariable(variable: Variable, setting: Setting): Expression {
  const argument = setting.bound.get(variable);
  if (argument !== undefined) return argument;
  if (!variable.symbol && variable.definition !== undefined) return expand(variable.definition, setting);
  const value = setting.hasNumbers ? exactValue(variable, setting) : undefined;
  return value === undefined
    ? variable
    : typeof value === "number"
      ? shownValue(value, variable.digits)
      : expand(value, setting);
}

function expand(expression: Expression, setting: Setting): Expression {
  const inner = (part: Expression) => expand(part, setting);
  const each = (parts: Partial<Record<string, Expression>>) =>
    Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, inner(part as Expression)]));
  const binding = (parameters: Variable[], args: Expression[]): Setting => ({
    ...setting,
    bound: new Map([
      ...setting.bound,
      ...parameters.map((parameter, index) => [parameter, inner(args[index] as Expression)] as const),
    ]),
  });
  if (typeof expression === "number") return expression;
  switch (expression.kind) {
    case "variable":
      return expandVariable(expression, setting);
    case "operation":
      return {
        ...expression,
        left: expression.left === undefined ? undefined : inner(expression.left),
        right: inner(expression.right),
      };
    case "call": {
      const { builtin, args } = expression;
      if (builtin.expand) return inner(builtin.expand(...args));
      const call = { ...expression, args: args.map(inner) };
      return (builtin.name === "exp" ? antilog(call.args[0] as Expression) : undefined) ?? call;
    }
    case "application": {
      const { parameters, body } = expression.callee.definition as Lambda;
      return expand(body, binding(parameters, expression.args));
    }
    case "mapping":
      return expand(expression.body, binding([expression.parameter], [expression.values]));
    case "lambda":
      return { ...expression, body: inner(expression.body) };
    case "sum":
    case "product":
      return expandFold(expression, setting);
    case "within": {
      const { atLeast, atMost } = expression.range;
      const value = inner(expression.value);
      return atLeast !== undefined && atLeast === atMost
        ? equals(value, inner(atLeast))
        : within(value, each(expression.range));
    }
    case "shown":
      return inner(expression.shown);
    case "words":
      return { ...expression, args: each(expression.args) };
  }
}

export const inSymbols = (formula: Expression): Expression =>
  expand(formula, { hasNumbers: false, bound: new Map(), positions: new Map() });
export const withNumbers = (formula: Expression): Expression =>
  expand(formula, { hasNumbers: true, bound: new Map(), positions: new Map() });
