import { readPlain } from "./numbers.ts";
import { Unreadable } from "./problem.ts";

export type Pair = [number, number];

/** A prior as it was stated. The engine turns it into a belief. */
export type Prior =
  /** Shapes; mean and prior sample size; mode and prior sample size; mean and sd. */
  | { form: "beta" | "mean" | "mode" | "moments"; values: Pair }
  | { form: "point"; p: number }
  /** Pairs of probability and value, or of value and weight. */
  | { form: "quantiles" | "discrete"; pairs: Pair[] }
  | { form: "grid"; points: number; of?: Prior }
  | { form: "mixture"; parts: [Prior, number][] };

const forms =
  "beta(2,9), uniform, jeffreys, mean(0.3,10), mode(0.3,10), moments(0.3,0.1), quantiles(0.5:0.55,0.9:0.8), " +
  "point(0.5), grid(11), discrete(0.25:4,0.5:1) or mixture(point(0.5):1,beta(10,10):1)";
const deepestNesting = 4;

export function readPrior(text: string): Prior {
  const tokens = text.toLowerCase().match(/[(),:]|[^(),:\s]+/g) ?? [];
  let next = 0;

  const refuse = (wanted: string): never => {
    const found = tokens[next];
    throw new Unreadable(`needs ${wanted} ${found ? `in place of “${found.slice(0, 20)}”` : "at its end"}`);
  };
  const accept = (token: string) => tokens[next] === token && ++next > 0;
  const after = <T>(token: string, read: () => T): T => (accept(token) ? read() : refuse(`“${token}”`));
  const number = () => (/^[-+.\d]/.test(tokens[next] ?? "") ? readPlain(tokens[next++] ?? "") : refuse("a number"));
  const pair = (between: string): Pair => [number(), after(between, number)];
  const weighted = <T>(item: () => T): [T, number][] => {
    const items: [T, number][] = [];
    do items.push([item(), accept(":") ? number() : 1]);
    while (accept(","));
    return items;
  };

  function prior(depth: number): Prior {
    if (depth > deepestNesting) throw new Unreadable(`nests more than ${deepestNesting} priors deep`);
    if (accept("uniform")) return { form: "beta", values: [1, 1] };
    if (accept("jeffreys")) return { form: "beta", values: [0.5, 0.5] };
    const inner = () => prior(depth + 1);
    const inside = (read: () => Prior) => {
      next++;
      const result = after("(", read);
      return after(")", () => result);
    };
    const form = tokens[next];
    switch (form) {
      case "beta":
      case "mean":
      case "mode":
      case "moments":
        return inside(() => ({ form, values: pair(",") }));
      case "point":
        return inside(() => ({ form, p: number() }));
      case "quantiles":
        return inside(() => ({ form, pairs: [pair(":"), after(",", () => pair(":"))] }));
      case "discrete":
        return inside(() => ({ form, pairs: weighted(number) }));
      case "grid":
        return inside(() => ({ form, points: number(), ...(accept(",") && { of: inner() }) }));
      case "mixture":
        return inside(() => ({ form, parts: weighted(inner) }));
      default:
        throw new Unreadable(`is not a prior. Write one like ${forms}`);
    }
  }

  const result = prior(1);
  if (next < tokens.length) refuse("nothing more");
  return result;
}

function itemsOf(prior: Prior): unknown[] {
  switch (prior.form) {
    case "point":
      return [prior.p];
    case "quantiles":
    case "discrete":
      return prior.pairs.map((pair) => pair.join(":"));
    case "grid":
      return prior.of ? [prior.points, writePrior(prior.of)] : [prior.points];
    case "mixture":
      return prior.parts.map(([part, weight]) => `${writePrior(part)}:${weight}`);
    default:
      return prior.values;
  }
}

export const writePrior = (prior: Prior): string => `${prior.form}(${itemsOf(prior).join(",")})`;
