import type { Syntax } from "./script.ts";

export const r: Syntax = {
  extension: "R",
  infinity: "Inf",
  power: "^",
  template: (builtin) => builtin.r,
  helper: (helper) => helper.r,
  fold: (kind, terms) => `${kind === "sum" ? "sum" : "prod"}(${terms})`,
  both: (first, second) => `${first} & ${second}`,
  lambda: (parameters, body) => `function(${parameters.join(", ")}) ${body}`,
  map: (values, parameter, body) => `sapply(${values}, function(${parameter}) ${body})`,
  assign: (name, value) => `${name} <- ${value}`,
  define: (name, parameters, body) => r.assign(name, r.lambda(parameters, body)),
  printResult: (id, values) => `cat("${id}", ${values.join(", ")}, "\\n")`,
  printTable: (columns) => `print(cbind(${columns.join(", ")}))`,
  // R's seeds are signed.
  program: (body, seed, draws) =>
    `options(digits = 10)\nset.seed(${seed % 2 ** 31})\nS <- ${draws}\n${body}\n`.replace(/\n{3,}/g, "\n\n"),
};
