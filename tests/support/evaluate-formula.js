import { readTex } from "../../web/work/tex.ts";

// Works out a shown formula as a reader would: from its MathML, by plain arithmetic and with no use of the core.

/** Stirling's series, after shifting the argument up. */
const logGamma = (x) =>
  x < 15
    ? logGamma(x + 1) - Math.log(x)
    : (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + 1 / (12 * x) - 1 / (360 * x ** 3);
const B = (a, b) => Math.exp(logGamma(a) + logGamma(b) - logGamma(a + b));

function integral(f, from, to, steps = 2000) {
  let total = 0;
  for (let step = 0.5; step < steps; step++) total += f(from + ((to - from) * step) / steps);
  return (total * (to - from)) / steps;
}

export const betaArea = (x, a, b) =>
  x <= 0 ? 0 : x >= 1 ? 1 : integral((p) => p ** (a - 1) * (1 - p) ** (b - 1), 0, x, 500) / B(a, b);

const h = 0.01;
const functions = {
  B,
  ψ: (x) => (logGamma(x + h) - logGamma(x - h)) / (2 * h),
  "ψ′": (x) => (logGamma(x + h) - 2 * logGamma(x) + logGamma(x - h)) / h ** 2,
  g: (t, a) => Math.exp((a - 1) * Math.log(t) - t - logGamma(a)),
  G: (t, a) => integral((u) => functions.g(u, a), 0, t, 500),
};

const textOf = ([, content]) => (typeof content === "string" ? content.trim() : content.map(textOf).join(""));

function split(nodes, pattern) {
  const at = nodes.findLastIndex((node) => node[0] === "mo" && pattern.test(node[1]));
  return at < 0 ? undefined : [nodes.slice(0, at), nodes[at][1], nodes.slice(at + 1)];
}

function worth(nodes, names) {
  const [left, sign, right] = split(nodes, /[≤<]/) ?? split(nodes, /[+−]/) ?? split(nodes, /[×/]/) ?? [];
  // A sum or an integral reaches to the end of its term.
  if (!sign || (/[×/]/.test(sign) && /^[∑∫]/.test(textOf(nodes[0])))) return productOf(nodes, names);
  const [x, y] = [left.length > 0 ? worth(left, names) : 0, worth(right, names)];
  return { "≤": +(x <= y + 1e-12), "<": +(x < y - 1e-12), "+": x + y, "−": x - y, "×": x * y, "/": x / y }[sign];
}

function productOf([first, ...rest], names) {
  if (!first) return 1;
  const [tag, parts] = first;
  const text = textOf(first);
  const part = (index) => worth([parts[index]], names);
  const times = (value, used = 0) => value * productOf(rest.slice(used), names);
  const list = (group) => {
    const inside = group[1].slice(1, -1);
    const [a, , b] = split(inside, /,/) ?? [inside];
    return [a, b].filter(Boolean).map((each) => worth(each, names));
  };
  if (text === "" || text === "×") return times(1);
  if (text === "d") return 1;
  if (text === "log") return Math.log(productOf(rest, names));
  if (tag.startsWith("munder")) {
    const [, relation, bound] = parts[1][0] === "mrow" ? split(parts[1][1], /[=≤]/) : [];
    const from = relation === "=" ? worth(bound, names) : 0;
    const to = relation === "=" ? part(2) : relation ? worth(bound, names) : names.last;
    return Array.from({ length: to - from + 1 }, (_, step) => worth(rest, { ...names, y: from + step })).reduce(
      (a, b) => a + b,
      0,
    );
  }
  if (text[0] === "∫" && tag === "msubsup") {
    return integral((t) => worth(rest, { ...names, t, p1: t, θ1: t }), 0, text.endsWith("∞") ? 40 : 1, 300);
  }
  if (text === "P") {
    const [, relation, bound] = split(rest[0][1].slice(1, -1), /[≤<]/);
    return times(names.second(worth(split(bound, /\|/)?.[0] ?? bound, names), relation, names.p1), 1);
  }
  if (text === "ψ" && textOf(rest[0]) === "′") return times(functions["ψ′"](...list(rest[1])), 2);
  if (tag === "mi" && text in functions) return times(functions[text](...list(rest[0])), 1);
  if (tag === "msub" && text[0] === "I") return times(betaArea(part(1), ...list(rest[0])), 1);
  if (tag === "mi" || tag === "msub") return times({ e: Math.E, ...names }[text] ?? Number.NaN);
  if (tag === "mn") return times(Number(text.replace("∞", "Infinity")));
  if (tag === "msup") return times(part(0) ** part(1));
  if (tag === "msubsup") return times(names.p1 ** part(2));
  if (tag === "msqrt") return times(Math.sqrt(part(0)));
  if (first[2] === "stack") return times(1 / ((part(0) + 1) * B(part(1) + 1, part(0) - part(1) + 1)));
  if (tag === "mfrac") return times(part(0) / part(1));
  return times(tag === "mrow" ? worth(/^[([]$/.test(parts[0][1]) ? parts.slice(1, -1) : parts, names) : Number.NaN);
}

/** `names` gives letters their values, `last` ends a sum over all y, and `second` is P(p₂ ≤ x). NaN where it is words. */
export const evaluate = (tex, names = {}) => worth(readTex(tex), names);
