/**
 * `invalid`: the value makes no sense. `limit`: it does, but is past a stated limit. `impossible`: the values
 * contradict each other. `ambiguous`: data can be read in several ways. `numerical`: a calculation did not converge.
 */
export type ErrorCode = "invalid" | "limit" | "impossible" | "ambiguous" | "numerical";

export class LabError extends Error {
  readonly code: ErrorCode;
  /** The input at fault, as the message names it. */
  readonly field: string;

  constructor(code: ErrorCode, field: string, message: string) {
    super(message);
    this.name = "LabError";
    this.code = code;
    this.field = field;
  }
}

interface CoreError {
  code: ErrorCode;
  field: string;
  value?: number;
  rule: string;
  restOfRule: string;
  count: number;
}

/** The value that the core returned, or its error thrown, with `name` for the field if that is given. */
export function unwrap<T>(reply: T | { error: CoreError }, name?: string): T {
  if (typeof reply !== "object" || reply === null || !("error" in reply)) return reply;
  const { code, value, restOfRule, count } = reply.error;
  const rule = reply.error.rule.replace("#", String(count)) + restOfRule;
  const field = name ?? reply.error.field;
  throw new LabError(code, field, value === undefined ? `${field} ${rule}.` : `${field} is ${value}, but ${rule}.`);
}
