// One tree holds each formula. mathml.ts, r.ts and python.ts print it, and the tests work it out.
import type { Arguments, MessageId } from "../../../messages/text.ts";
import type { Bounds } from "../../../wasm/api/quantity.ts";

export type Expression =
  number | Variable | Operation | Call | Application | Lambda | Mapping | Fold | Within | Shown | Words;

/** What the elements of some vectors are numbered by. */
export interface Index {
  letter: string;
  /** A sum over an index of known size is written out when its numbers are put in. */
  size?: number;
}

export interface Variable {
  kind: "variable";
  /** Its name in a script, which defines it once, just before its first use. */
  name: string;
  /** Absent for a function's parameter. */
  definition?: Expression;
  /** What shown work calls it. Without a symbol, shown work has its definition in its place. */
  symbol?: string | Words;
  subscript?: string;
  /** What shown work puts in for the symbol. A vector has an `index`. */
  value?: Expression | readonly number[];
  /** How many significant digits of the value are shown. */
  digits?: number;
  index?: Index;
  /** Explains the symbol. */
  gloss?: MessageId;
}

export interface Operation {
  kind: "operation";
  operator: "+" | "-" | "*" | "/" | "^" | "≠";
  /** Absent for a negation. */
  left?: Expression;
  right: Expression;
}

/** A function's name, or else how a call of it is written. */
export type Template = string | ((...args: string[]) => string);

/** A function that a script must define for itself, in either language that lacks it. */
export interface Helper {
  r?: string;
  python?: string;
  needs?: Helper[];
}

export interface Builtin {
  name: string;
  r: Template;
  python: Template;
  /** Inside an integral a call runs many thousand times, and scipy.special is far quicker to call than scipy.stats. */
  pythonInIntegral?: Template;
  isIntegral?: boolean;
  /** A template puts a sign or an index right beside its first argument, which then needs brackets unless it is an atom. */
  bindsTightly?: boolean;
  helper?: Helper;
  /** Shown work has one of these: the same in simpler terms, or a notation of its own. */
  expand?(...args: Expression[]): Expression;
  notation?(...args: MathNode[][]): MathNode[];
  gloss?: MessageId;
}

export interface Call {
  kind: "call";
  builtin: Builtin;
  args: Expression[];
}

/** A call of a variable whose definition is a function. */
export interface Application {
  kind: "application";
  callee: Variable;
  args: Expression[];
}

export interface Lambda {
  kind: "lambda";
  parameters: Variable[];
  body: Expression;
}

/** The body for each element of a vector, where the body cannot take the whole vector at once. */
export interface Mapping {
  kind: "mapping";
  values: Expression;
  parameter: Variable;
  body: Expression;
}

/** The sum or the product of a vector's elements, or of those that meet a condition. */
export interface Fold {
  kind: "sum" | "product";
  index: Index;
  term: Expression;
  where?: Expression;
}

/** Bounds whose ends may be expressions. */
export type Range = Partial<Record<keyof Bounds, Expression>>;

/** Whether a value lies in a range. */
export interface Within {
  kind: "within";
  value: Expression;
  range: Range;
}

/** A definition that a reader is shown, where a script needs an algorithm. Both stand for the same number. */
export interface Shown {
  kind: "shown";
  shown: Expression;
  computed: Expression;
}

/** A message with formulas in it. It is only ever shown. */
export interface Words {
  kind: "words";
  message: MessageId;
  args: Record<string, Expression>;
}

/** A tag of MathML, its text or children, and a class for the style sheet. */
export type MathNode = [tag: string, content: string | MathNode[], className?: string];

type Details = Omit<Variable, "kind" | "name" | "definition">;

export const named = (name: string, definition: Expression, details: Details = {}): Variable => ({
  kind: "variable",
  name,
  definition,
  ...details,
});

/** A number that the reader stated. */
export const constant = (name: string, value: number, details: Details = {}): Variable =>
  named(name, value, { symbol: name, value, ...details });

/** A variable with no definition: a function's parameter, or a symbol that is only shown. */
export const symbol = (name: string, details: Details = {}): Variable => ({
  kind: "variable",
  name,
  symbol: name,
  ...details,
});

const operation = (operator: Operation["operator"], left: Expression | undefined, right: Expression): Operation => ({
  kind: "operation",
  operator,
  left,
  right,
});

export const minus = (left: Expression, ...others: Expression[]): Expression =>
  others.reduce((result, right) => (right === 0 ? result : operation("-", result, right)), left);

export const plus = (...terms: Expression[]): Expression =>
  terms.reduce(
    (sum, term) =>
      sum === 0 ? term : typeof term === "number" && term <= 0 ? minus(sum, -term) : operation("+", sum, term),
    0,
  );

export const times = (...factors: Expression[]): Expression =>
  factors.reduce(
    (product, factor) => (product === 1 ? factor : factor === 1 ? product : operation("*", product, factor)),
    1,
  );

export const over = (top: Expression, bottom: Expression): Expression =>
  bottom === 1 ? top : operation("/", top, bottom);
export const power = (base: Expression, exponent: Expression): Expression =>
  exponent === 0 ? 1 : exponent === 1 ? base : operation("^", base, exponent);
export const negative = (value: Expression): Expression => operation("-", undefined, value);
export const differs = (left: Expression, right: Expression): Expression => operation("≠", left, right);

export const within = (value: Expression, range: Range): Within => ({ kind: "within", value, range });
export const equals = (value: Expression, other: Expression): Within =>
  within(value, { atLeast: other, atMost: other });

export const sum = (index: Index, term: Expression, where?: Expression): Fold => ({ kind: "sum", index, term, where });
export const product = (index: Index, term: Expression, where?: Expression): Fold => ({
  kind: "product",
  index,
  term,
  where,
});

export function lambda(parameter: string | Variable, body: (argument: Variable) => Expression): Lambda {
  const argument = typeof parameter === "string" ? symbol(parameter) : parameter;
  return { kind: "lambda", parameters: [argument], body: body(argument) };
}

/** A function that a script defines under this name. Gives the way to call it. */
export function procedure(name: string, parameters: string[], body: (...args: Variable[]) => Expression) {
  const variables = parameters.map((each) => symbol(each));
  const callee = named(name, { kind: "lambda", parameters: variables, body: body(...variables) });
  return Object.assign((...args: Expression[]): Expression => ({ kind: "application", callee, args }), { callee });
}
export type Procedure = ReturnType<typeof procedure>;

export function map(values: Expression, name: string, body: (element: Variable) => Expression): Mapping {
  const parameter = symbol(name);
  return { kind: "mapping", values, parameter, body: body(parameter) };
}

export const shown = (definition: Expression, computed: Expression): Shown => ({
  kind: "shown",
  shown: definition,
  computed,
});

export const words = <Id extends MessageId>(message: Id, ...[args]: Arguments<Id, never, Expression>): Words => ({
  kind: "words",
  message,
  args: args ?? {},
});

/** Gives the way to call a function of R and of Python. */
export const builtin = (name: string, definition: Omit<Builtin, "name">) => {
  const described = { name, ...definition };
  return (...args: Expression[]): Expression => ({ kind: "call", builtin: described, args });
};

export const isCallOf = (name: string, expression: Expression): expression is Call =>
  typeof expression !== "number" && expression.kind === "call" && expression.builtin.name === name;

/** Gives the way to call a function that the script defines, and its `helper` for others to need. */
export const defined = (name: string, helper: Helper, more: Partial<Builtin> = {}) =>
  Object.assign(builtin(name, { r: name, python: name, helper, ...more }), { helper });
