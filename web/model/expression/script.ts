// What printing in R and in Python have in common. r.ts and python.ts hold the rest.

import { precedence, precedencesOf } from "./precedence.ts";
import type { Builtin, Call, Expression, Fold, Helper, Range, Template, Variable } from "./tree.ts";

/** How one language writes each kind of expression. The arguments are already printed. */
export interface Syntax {
  extension: string;
  infinity: string;
  power: string;
  template(builtin: Builtin, isInIntegral: boolean): Template;
  helper(helper: Helper): string | undefined;
  fold(kind: Fold["kind"], terms: string): string;
  both(first: string, second: string): string;
  lambda(parameters: string[], body: string): string;
  map(values: string, parameter: string, body: string): string;
  assign(name: string, value: string): string;
  define(name: string, parameters: string[], body: string): string;
  printResult(id: string, values: string[]): string;
  printTable(columns: string[]): string;
  /** The whole script after its opening comments. `body` holds the helpers and the statements. */
  program(body: string, seed: number, draws: number): string;
}

type Printed = [text: string, precedence: number];

const comparisons = { above: ">", atLeast: ">=", below: "<", atMost: "<=" };

/** No character of a user's label can end its comment, or turn the text round. */
export const comment = (words: string): string => `# ${words.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")}`;

/** Every comma is inside brackets, where both languages allow a new line. */
const wrapped = (statement: string) => statement.replace(/(.{90,}?,) (?=.{30})/g, "$1\n        ");

/** A script as it is being written. Each variable is defined once, just before its first use. */
export class Script {
  readonly #syntax: Syntax;
  readonly #lines: string[] = [];
  readonly #helpers = new Set<Helper>();
  readonly #names = new Map<Variable, string>();
  /** For each name that was asked for, the definitions that it has had. */
  readonly #definitions = new Map<string, string[]>();
  #isInIntegral = false;

  constructor(syntax: Syntax) {
    this.#syntax = syntax;
  }

  /** Users' words go only in comments. */
  add(statement: string, words?: string): void {
    this.#lines.push([wrapped(statement), words && comment(words)].filter(Boolean).join("  "));
  }

  print(expression: Expression, min = precedence.relation): string {
    const [text, own] = this.#printed(expression);
    return own < min ? `(${text})` : text;
  }

  text(seed: number, draws: number): string {
    const helpers = [...this.#helpers].flatMap((helper) => this.#syntax.helper(helper) ?? []);
    return this.#syntax.program([...helpers.map((each) => `\n${each}\n`), ...this.#lines].join("\n"), seed, draws);
  }

  #printed(expression: Expression): Printed {
    const syntax = this.#syntax;
    const { relation, sum, negation, atom } = precedence;
    if (typeof expression === "number")
      return [String(expression).replace("Infinity", syntax.infinity), expression < 0 ? negation : atom];
    switch (expression.kind) {
      case "variable":
        return [this.#nameOf(expression), atom];
      case "operation": {
        const { operator, left, right } = expression;
        const [own, minLeft, minRight] = precedencesOf(expression);
        if (left === undefined) return [`-${this.print(right, minRight)}`, own];
        const written = operator === "^" ? syntax.power : operator === "≠" ? " != " : ` ${operator} `;
        return [this.print(left, minLeft) + written + this.print(right, minRight), own];
      }
      case "call":
        return [this.#call(expression), atom];
      case "application":
        return [
          `${this.#nameOf(expression.callee)}(${expression.args.map((each) => this.print(each)).join(", ")})`,
          atom,
        ];
      case "lambda":
        return [
          syntax.lambda(
            expression.parameters.map(({ name }) => name),
            this.print(expression.body),
          ),
          relation,
        ];
      case "mapping":
        return [
          syntax.map(this.print(expression.values), expression.parameter.name, this.print(expression.body)),
          atom,
        ];
      case "sum":
      case "product": {
        const { kind, term, where } = expression;
        return [syntax.fold(kind, where ? `${this.print(term, atom)}[${this.print(where)}]` : this.print(term)), atom];
      }
      case "within": {
        const { atLeast, atMost } = expression.range;
        const value = this.print(expression.value, sum);
        if (atLeast !== undefined && atLeast === atMost) return [`${value} == ${this.print(atLeast, sum)}`, relation];
        const tests = Object.entries(expression.range).map(
          ([key, end]) => `${value} ${comparisons[key as keyof Range]} ${this.print(end, sum)}`,
        );
        return [tests.reduce(syntax.both), relation];
      }
      case "shown":
        return this.#printed(expression.computed);
      case "words":
        throw new Error(`The words "${expression.message}" can only be shown.`);
    }
  }

  #call({ builtin, args }: Call): string {
    if (builtin.helper) this.#need(builtin.helper);
    const wasInIntegral = this.#isInIntegral;
    this.#isInIntegral ||= !!builtin.isIntegral;
    const printed = args.map((each, index) =>
      this.print(each, builtin.bindsTightly && index === 0 ? precedence.atom : undefined),
    );
    this.#isInIntegral = wasInIntegral;
    const template = this.#syntax.template(builtin, wasInIntegral);
    return typeof template === "string" ? `${template}(${printed.join(", ")})` : template(...printed);
  }

  #need(helper: Helper): void {
    for (const other of helper.needs ?? []) this.#need(other);
    this.#helpers.add(helper);
  }

  /** Variables with one name and different definitions are told apart by numbers. */
  #nameOf(variable: Variable): string {
    const { name, definition } = variable;
    const known = definition === undefined ? name : this.#names.get(variable);
    if (known !== undefined || definition === undefined) return known ?? name;
    const isFunction = typeof definition !== "number" && definition.kind === "lambda";
    const value = this.print(isFunction ? definition.body : definition);
    const earlier = this.#definitions.get(name) ?? [];
    const isNew = !earlier.includes(value);
    if (isNew) this.#definitions.set(name, [...earlier, value]);
    const position = isNew ? earlier.length : earlier.indexOf(value);
    const own = position === 0 ? name : `${name}_${position + 1}`;
    if (isNew)
      this.add(
        isFunction
          ? this.#syntax.define(
              own,
              definition.parameters.map((each) => each.name),
              value,
            )
          : this.#syntax.assign(own, value),
      );
    this.#names.set(variable, own);
    return own;
  }
}
