import type { Belief } from "../../wasm/api/belief.ts";
import { nameNames, spellsCurve, statedPriors } from "../scenario/groups.ts";
import type { Context } from "./context.ts";
import type { Role } from "./figure.ts";
import type { Row } from "./report.ts";

/** One of several priors for the same data. */
export interface NamedPrior {
  name: string;
  /** What its posterior is called. */
  posteriorName: string;
  belief: Belief;
  role: Role;
  /** Tells its ids from the others': nothing for `prior`, "2" for `prior2`. */
  suffix: string;
  /** Whether it is the only one, and so goes unnamed. */
  isAlone: boolean;
}

/** Those with no name of their own are numbered: "Prior 2" for the noun "Prior". */
export function namedPriors(context: Context, noun: string, least = 1): NamedPrior[] {
  const { scenario } = context;
  const stated = statedPriors((name) => !!scenario[name], least);
  return stated.map(([name, index]) => {
    const own = scenario[nameNames[index] ?? "name"];
    return {
      name: own || `${noun} ${index + 1}`,
      posteriorName: !own ? `Posterior ${index + 1}` : spellsCurve(own) ? `Posterior from ${own}` : own,
      belief: context.prior(name),
      role: `series${index + 1}` as Role,
      suffix: name.slice("prior".length),
      isAlone: stated.length === 1,
    };
  });
}

/** The same, under its posterior's name. */
export const asPosterior = <T extends NamedPrior>(prior: T): T => ({ ...prior, name: prior.posteriorName });

/** Rows whose labels say whose they are. */
export const rowsOf = ({ name, isAlone }: NamedPrior, rows: Row[]): Row[] =>
  isAlone ? rows : rows.map((row) => ({ ...row, label: `${name}: ${row.label.replace(/^[A-Z](?=[a-z])/, lower)}` }));

const lower = (letter: string) => letter.toLowerCase();
