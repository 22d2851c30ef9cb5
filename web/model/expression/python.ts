import type { Syntax } from "./script.ts";

const sciPyModules = ["integrate", "optimize", "special", "stats"];

export const python: Syntax = {
  extension: "py",
  infinity: "np.inf",
  power: " ** ",
  template: (builtin, isInIntegral) => (isInIntegral && builtin.pythonInIntegral) || builtin.python,
  helper: (helper) => helper.python && `\n${helper.python}\n`,
  fold: (kind, terms) => `np.${kind === "sum" ? "sum" : "prod"}(${terms})`,
  both: (first, second) => `(${first}) & (${second})`,
  lambda: (parameters, body) => `lambda ${parameters.join(", ")}: ${body}`,
  map: (values, parameter, body) => `np.array([${body} for ${parameter} in ${values}])`,
  assign: (name, value) => `${name} = ${value}`,
  define: (name, parameters, body) => `\n\ndef ${name}(${parameters.join(", ")}):\n    return ${body}\n\n`,
  printResult: (id, values) => `print("${id}", ${values.join(", ")})`,
  printTable: (columns) => `print(np.column_stack([${columns.join(", ")}]))`,
  program(body, seed, draws) {
    const modules = sciPyModules.filter((name) => new RegExp(`^[^#\\n]*\\b${name}\\.`, "m").test(body));
    const imports = modules.length > 0 ? `from scipy import ${modules.join(", ")}\n` : "";
    // PEP 8 has two blank lines round a function.
    return `import numpy as np\n${imports}\nrng = np.random.default_rng(${seed})\nS = ${draws}\n${body}\n`.replace(
      /\n{4,}/g,
      "\n\n\n",
    );
  },
};
