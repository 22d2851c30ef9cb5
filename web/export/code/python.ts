// Exported code is written once, in a small part of R, and this file says it again in Python.

/** R's functions, and the helpers that SciPy has already. $1 is the first argument, and $0 all of them. */
export const calls: Record<string, string> = {
  function: "lambda $0:",
  cat: "print($0)",
  cbind: "np.column_stack([$0])",
  c: "np.hstack([$0])",
  rep: "np.full($2, $1)",
  seq_along: "np.arange(1, len($1) + 1)",
  length: "len($1)",
  head: "$1[:int($2)]",
  tail: "$1[-int($2):]",
  ceiling: "np.ceil($1)",
  "which.min": "np.argmin($1)",
  findInterval: 'np.searchsorted($2, $1, side="right")',
  "is.element": "np.isin($1, $2)",
  rev: "np.flip($1)",
  which: "np.flatnonzero($1)",
  "max.col": "(np.argmax($1, 1) + 1)",
  match: "np.searchsorted($2, $1)",
  tabulate: "np.bincount($1, minlength=$2)",
  ifelse: "np.where($0)",
  outer: "($3)($1[:, None], $2).ravel()",
  sd: "np.std($1, ddof=1)",
  sample: "rng.choice($1, $2, p=$4)",
  runif: "rng.random($1)",
  rbeta: "rng.beta($2, $3, $1)",
  rbinom: "rng.binomial($2, $3, $1)",
  rdirichlet: "rng.dirichlet($2, $1)",
  lbetabinom: "stats.betabinom.logpmf($0)",
  lbeta: "special.betaln($0)",
  lgamma: "special.gammaln($0)",
  digamma: "special.digamma($0)",
  trigamma: "special.polygamma(1, $0)",
  qlogis: "special.logit($0)",
  plogis: "special.expit($0)",
  logsumexp: "special.logsumexp($0)",
  root: "optimize.brentq($0, xtol=1e-18, maxiter=999)",
  integral: "integrate.quad($0, epsabs=1e-10, epsrel=1e-10)[0]",
};
const inNumPy = /^(abs|cosh|cumsum|diff|exp|log|log10|max|mean|min|prod|quantile|round|sort|sqrt|sum|unique)$/;
const words: Record<string, string> = {
  " <- ": " = ",
  "^": "**",
  "%%": "%",
  NA: "np.nan",
  ', "\\n"': "",
  "type = 1": 'method="inverted_cdf"',
};
const methods: Record<string, string> = { d: "pdf", p: "cdf", q: "ppf", upper: "sf", log: "logpdf" };

function call(name: string, given: string[]): string {
  const inside = given.join(", ");
  if (/^[sv]apply$/.test(name)) {
    const [, item = "each", body = `${given[1]}(each)`] = /^lambda (\w+): (.*)/.exec(given[1] ?? "") ?? [];
    return `np.array([${body} for ${item} in ${given[0]}])`;
  }
  // Inside an integral these run many thousand times, and scipy.special is far quicker to call than scipy.stats.
  const [x, a, b, tail] = given;
  if (name === "qbeta" && x === "u") return `special.betaincinv(${a}, ${b}, u)`;
  if (name === "pbeta" && x?.startsWith("second_at") && !tail)
    return `special.betainc(${a}, ${b}, np.clip(${x}, 0, 1))`;
  const [, kind = "", family] = /^([dpq])(beta|binom|gamma)$/.exec(name) ?? [];
  if (family) {
    const [rest, option] = inside.split(/, (lower\.tail|log) = \w+$/);
    const method = methods[option?.replace("lower.tail", "upper") ?? kind];
    return `stats.${family}.${family === "binom" ? method?.replace("pdf", "pmf") : method}(${rest})`;
  }
  if (name === "c" && /^[-+\de., ]+$/.test(inside)) return `np.array([${inside}], float)`;
  const parts = [inside, ...given];
  const template = inNumPy.test(name) ? `np.${name}($0)` : (calls[name] ?? `${name}($0)`);
  return template.replace(/\$(\d)/g, (_, place) => parts[place] ?? "");
}

/** Innermost calls first, each held aside so that its commas do not split the arguments round it. */
function toSimple(text: string): string {
  const held: string[] = [];
  const innermost = /([\w.]*)\(([^()]*)\)/g;
  const restore = (part: string) => part.replace(/@(\d+)/g, (_, place) => held[place] ?? "");
  let rest = text
    .replace(/\[(, )?(\d+)(?=]| \+)/g, (_, column, place) => `[${column ? ":, " : ""}${place - 1}`)
    .replace(/\b0:(\d+)/g, (_, last) => `np.arange(${Number(last) + 1})`)
    .replace(/ <- |\^|%%|, "\\n"|type = 1|\bNA\b|\bInf(inity)?\b/g, (word) => words[word] ?? "np.inf");
  while (rest.includes("(")) {
    rest = rest.replace(
      innermost,
      (_, name, inside) => `@${held.push(call(name, inside.split(", ").map(restore))) - 1}`,
    );
  }
  return restore(rest);
}

export function toPython(statement: string): string {
  const [, name, parameters, body = ""] = /^(\w+) <- function(\(.*?\)) \{?\s*([^}]*)/.exec(statement) ?? [];
  const lines = body.trim().split(/\n */);
  const steps = lines.map((line, index) => `\n    ${index === lines.length - 1 ? "return " : ""}${toSimple(line)}`);
  return name ? `def ${name}${parameters}:${steps.join("")}` : toSimple(statement);
}
