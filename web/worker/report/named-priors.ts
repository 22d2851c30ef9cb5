import { m, type Text } from "../../../messages/text.ts";
import type { Belief } from "../../../wasm/api/belief.ts";
import type { Role } from "../../model/report/figure.ts";
import type { Row } from "../../model/report/report.ts";
import {
  minPriors,
  nameNames,
  namesCurve,
  type PriorKind,
  sayNumbered,
  statedPriors,
} from "../../model/scenario/groups.ts";
import type { Context } from "./context.ts";
import { labelledFor } from "./measure.ts";

/** One of several priors for the same data. */
export interface NamedPrior {
  name: Text;
  /** What its posterior is called. */
  posteriorName: Text;
  belief: Belief;
  role: Role;
  /** Tells its ids from the others': nothing for `prior`, "2" for `prior2`. */
  suffix: string;
  /** Whether it is the only one, and so goes unnamed. */
  isAlone: boolean;
}

/** Those with no name of their own are numbered. */
export function namedPriors(context: Context, kind: PriorKind): NamedPrior[] {
  const { scenario } = context;
  const stated = statedPriors((name) => !!scenario[name], minPriors[kind]);
  return stated.map(([name, index]) => {
    const own = scenario[nameNames[index] ?? "name"];
    return {
      name: own || sayNumbered(kind, index + 1),
      posteriorName: !own
        ? m("prior.posteriorNumber", { number: index + 1 })
        : namesCurve(own)
          ? m("prior.posteriorFrom", { own })
          : own,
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
  isAlone
    ? rows
    : rows.map((row) => ({
        ...labelledFor(name, row),
        neutralLabel: row.neutralLabel && labelledFor(name, { label: row.neutralLabel }).label,
      }));
