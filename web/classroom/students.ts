import { beta, point } from "../../wasm/api/belief.ts";
import type { Lab } from "../../wasm/api/lab.ts";
import type { Subject } from "../../wasm/api/subject.ts";
import type { Progress } from "../engine/protocol.ts";
import type { Span } from "../report/figure.ts";
import type { Scenario } from "../scenario/schema.ts";
import { listsOf } from "../views/categories/lists.ts";
import { type Answer, answersTo } from "./answers.ts";

/** A student's seed ends in the student's number. */
export const mostStudents = 999;
export const dataNames = ["data", "data2", "counts"] as const;

/** The data's streams lie clear of those that any view simulates with. */
const firstGroup = 1000;
const mostTries = 20;

export interface SetRequest {
  scenario: Scenario;
  size: number;
  /** The names that the view takes its data from. */
  varied: (typeof dataNames)[number][];
  p: Span;
  n: Span;
}

export interface Student {
  seed: number;
  own: Partial<Pick<Scenario, (typeof dataNames)[number]>>;
  answers: (Answer | undefined)[];
}

/** Gives a function that draws a student's data, afresh at each call. */
function dataDrawer(lab: Lab, { scenario, varied, p, n }: SetRequest, seed: number): () => Student["own"] {
  let group = firstGroup;
  const draw = (subject: Subject & { group?: number }, draws = 1) =>
    lab.sample({ ...subject, group: group++ } as Subject, { draws, seed });
  const within = (from: number, to: number) =>
    Math.min(to, from + (to - from) * (draw({ kind: "proportion", belief: beta(1, 1) })[0] ?? 0));
  const size = () => Math.min(n[1], Math.floor(within(n[0], n[1] + 1)));

  function drawn(name: SetRequest["varied"][0]) {
    if (name === "counts") {
      const weights = listsOf(scenario).names.map(() => within(...p));
      const choices = draw({ kind: "choice", weights }, size());
      return weights.map((_, category) => choices.filter((choice) => choice === category).length);
    }
    const belief = point(within(...p));
    return scenario[name]
      .map(size)
      .map((trials) => ({ successes: draw({ kind: "count", belief, trials })[0], trials }));
  }
  return () => Object.fromEntries(varied.map((name) => [name, drawn(name)]));
}

/** Each student's data and answers. They depend on the seed and the student's number, not on the size of the class. */
export function* makeSet(lab: Lab, request: SetRequest): Generator<Progress<never>, Student[]> {
  const { scenario, size, p, n } = request;
  for (const end of p) lab.check("proportion", "p", end);
  for (const end of n) lab.check("futureTrials", "n", end);
  const students: Student[] = [];
  const taken = new Set<string>();
  for (let number = 1; number <= size; number++) {
    const seed = (scenario.seed * (mostStudents + 1) + number) % 2 ** 32;
    const next = dataDrawer(lab, request, seed);
    let own = next();
    for (let tries = 1; tries < mostTries && taken.has(JSON.stringify(own)); tries++) own = next();
    taken.add(JSON.stringify(own));
    students.push({ seed, own, answers: yield* answersTo(lab, { ...scenario, ...own, seed }, (number - 1) / size) });
  }
  return students;
}
