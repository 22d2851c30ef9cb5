// Reads the small part of TeX that formulas are written in, as a tree of MathML.

/** A tag, its text or children, and a class for web/work/work.css. */
export type MathNode = [tag: string, content: string | MathNode[], className?: string];

// biome-ignore format: a table
const signs: Record<string, string> = {
  alpha: "α", beta: "β", theta: "θ", mu: "μ", pi: "π", sigma: "σ", psi: "ψ", Gamma: "Γ",
  sum: "∑", prod: "∏", int: "∫", infty: "∞", times: "×", cdot: "⋅", cdots: "⋯", dots: "…", ldots: "…",
  le: "≤", ge: "≥", ne: "≠", approx: "≈", propto: "∝", sim: "∼", in: "∈", mid: "|", to: "→",
  ",": "\u2009", " ": "\u00a0", quad: "\u2003",
};

const tokenPattern = /\\text\{(\\.|[^\\}])*\}|\\[a-zA-Z]+|\\.|\d+(\.\d+)?|\S/gsu;

const isTall = ([tag, content]: MathNode): boolean =>
  tag === "mfrac" || (tag !== "msub" && typeof content !== "string" && content.some(isTall));

/** Brackets are scaled by a style, since without a maths font a browser cannot stretch them. */
function bracketed(open: string, inside: MathNode[], close = ""): MathNode {
  const size = inside.some(isTall) ? "tall" : "tight";
  if (inside[0]?.[1] === "−") inside[0][2] = "tight";
  return ["mrow", [["mo", open, size], ...inside, ["mo", close, size]]];
}

function leaf(token: string): MathNode {
  if (token.startsWith("\\text{")) return ["mtext", token.slice(6, -1).replace(/\\(.)/gs, "$1")];
  if (/^\\(log|exp|min|max)$/.test(token)) return ["mi", `${token.slice(1)}\u2009`];
  const name = token.replace(/^\\/, "");
  const text = name === token ? token.replace("-", "−").replace("'", "′") : (signs[name] ?? name);
  if (/^[\d∞]/.test(text)) return ["mn", text];
  if (text.length > 1) return ["merror", token];
  if (/\s/.test(text)) return ["mtext", text];
  if (/\p{L}/u.test(text)) return ["mi", text, text === "Γ" ? "" : "letter"];
  if (text === "∝") return ["mo", text, "proportional"];
  return ["mo", text, /[∑∏∫]/.test(text) ? "large" : /[{}/′]/.test(text) ? "tight" : ""];
}

/** A command that is not known gives an `merror`. */
export function readTex(tex: string): MathNode[] {
  const tokens: string[] = tex.match(tokenPattern) ?? [];
  const take = (token: string) => tokens[0] === token && tokens.shift();

  function atom(): MathNode {
    const token = tokens.shift() ?? "\\missing";
    switch (token) {
      case "{": {
        const inside = sequence(/^}/);
        return take("}") ? ["mrow", inside] : ["merror", "{"];
      }
      case "(":
      case "[":
        return bracketed(token, sequence(/^[)\]}]/), take(")") || take("]") || "");
      case "\\frac":
        return ["mfrac", [atom(), atom()]];
      case "\\binom":
        return bracketed("(", [["mfrac", [atom(), atom()], "stack"]], ")");
      case "\\sqrt":
        return ["msqrt", [atom()]];
      default:
        return leaf(token);
    }
  }

  function sequence(end?: RegExp): MathNode[] {
    const nodes: MathNode[] = [];
    while (tokens[0] && !end?.test(tokens[0])) {
      const base = atom();
      let below = take("_") && atom();
      const above = take("^") && atom();
      below ||= take("_") && atom();
      const tags = /^[∑∏]$/.test(String(base[1])) ? ["munder", "mover", "munderover"] : ["msub", "msup", "msubsup"];
      const tag = tags[(below ? 0 : -1) + (above ? 2 : 0)];
      nodes.push(tag ? [tag, [base, below, above].filter((node) => !!node) as MathNode[]] : base);
    }
    return nodes;
  }

  return sequence();
}
