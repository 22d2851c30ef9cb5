import type { Method } from "../../../wasm/api/quantity.ts";
import type { Scale } from "../../../wasm/api/subject.ts";
import { type Held, total } from "./belief.ts";
import { highestRegion, stretchesOf } from "./density.ts";
import { holds, type Law } from "./law.ts";
import { onScale } from "./proportion.ts";
import type { Script } from "./script.ts";

// Sets and highest-density regions: exact, and as the page finds them among the draws.

/** The ends and the width are on the subject's scale. */
export interface Parts extends Record<"lower" | "upper" | "width" | "content", string> {
  /** Of a run's own draws. */
  share?: string;
}

interface Run {
  draws: string;
  method: Method;
}

const spanning = (lower: string, upper: string, content: string): Parts => ({
  lower,
  upper,
  width: `${upper} - ${lower}`,
  content,
});

/** The likeliest values of a law that has a table. `hasCurve` says that some draws are none of those values. */
export function setParts(script: Script, law: Law, level: number, scale: Scale, run?: Run, hasCurve = false): Parts[] {
  const [values = "", prob = ""] = law.table ?? [];
  const ofMembers = (members: string) => {
    const [lower = "", upper = ""] = ["min", "max"].map((end) => onScale(`${end}(${values}[${members}])`, scale));
    return spanning(lower, upper, `sum(${prob}[${members}])`);
  };
  const exact = ofMembers(script.define(`${law.name}_set`, `likeliest(${prob}, ${level})`));
  if (!run) return [exact];

  const { draws, method } = run;
  const places = `match(${draws}, ${values})`;
  let members: string;
  if (method === "shortest-run") {
    const ends = script.define(`${law.name}_run`, `${values}[shortest_run(${places}, ${level})]`);
    members = holds(values, { atLeast: `${ends}[1]`, atMost: `${ends}[2]` });
  } else if (method === "densest") {
    members = `is.element(${values}, keep_highest(${draws}, ${prob}[${places}], ${level}))`;
  } else if (hasCurve) {
    // The draws on the points may fall short of the level, and then all of them are taken.
    const shares = script.define(`${law.name}_shares`, `sapply(${values}, function(x) mean(${draws} == x))`);
    members = `likeliest(${shares}, min(c(${level}, sum(${shares}))))`;
  } else {
    members = `likeliest(tabulate(${places}, length(${values})) / length(${draws}), ${level})`;
  }
  const set = script.define(`${law.name}_simulated_set`, members);
  return [exact, { ...ofMembers(set), share: `mean(is.element(${draws}, ${values}[${set}]))` }];
}

const fromScale = (value: string, scale: Scale) =>
  scale === "p" ? value : scale === "odds" ? `${value} / (1 + ${value})` : `plogis(${value})`;

/** A highest-density region with some curve in it. The ends are those of one piece, or else the outermost. */
export function highestParts(
  script: Script,
  held: Held,
  level: number,
  scale: Scale,
  piece?: number,
  run?: Run,
): Parts[] {
  const { name, a, b, p, mass } = held;
  const on = (value: string) => onScale(value, scale);
  const curveBetween = (from: string, to: string) =>
    total(held, `pbeta(${to}, ${a}, ${b}) - pbeta(${from}, ${a}, ${b})`);
  const ofStretches = (ends: string[], [from, to]: string[]): Parts => {
    const overAll = (term: string) => `sum(sapply(which(${from} >= 0), function(i) ${term}))`;
    return {
      lower: on(ends[0] ?? ""),
      upper: on(ends[1] ?? ""),
      width: overAll(`${on(`${to}[i]`)} - ${on(`${from}[i]`)}`),
      content: overAll(curveBetween(`${from}[i]`, `${to}[i]`)) + (p && ` + sum(${mass})`),
    };
  };
  const { density, region, lower, upper } = highestRegion(script, held, scale, level);
  const stretches = p
    ? stretchesOf(region).map((ends, side) => script.define(`${name}_${side ? "to" : "from"}`, ends))
    : [lower, upper];
  const own = piece === undefined ? undefined : [lower, upper].map((side) => `${side}[${piece + 1}]`);
  const exact = ofStretches(own ?? [`min(${lower})`, `max(${upper})`], stretches);
  if (!run) return [exact];

  const { draws, method } = run;
  if (method === "shortest-interval") {
    const ends = script.define(`${name}_shortest`, `shortest(${on(draws)}, ${level})`);
    const [from, to] = [`${ends}[1]`, `${ends}[2]`];
    return [exact, spanning(from, to, curveBetween(fromScale(from, scale), fromScale(to, scale)))];
  }
  const onCurve = `sapply(${draws}, ${density})`;
  const heights = script.define(`${name}_heights`, p ? `ifelse(is.element(${draws}, ${p}), Inf, ${onCurve})` : onCurve);
  const highest = script.define(`${name}_kept`, `keep_highest(${draws}, ${heights}, ${level})`);
  const kept = p ? script.define(`${name}_kept_curve`, `${highest}[is.element(${highest}, ${p}) == 0]`) : highest;
  const endOf = (ends: string[], side: number) => `piece_ends(${kept}, ${region}, ${ends.join(", ")})[${side + 1}]`;
  const each = stretches.map((ends) => `${ends}[i]`);
  const found = ["from", "to"].map((word, side) =>
    script.define(`${name}_kept_${word}`, `sapply(which(${stretches[0]} >= 0), function(i) ${endOf(each, side)})`),
  );
  const all = p ? `c(${kept}, ${p}[${mass} > 0])` : kept;
  return [exact, ofStretches(own ? [endOf(own, 0), endOf(own, 1)] : [`min(${all})`, `max(${all})`], found)];
}
