import { beta, point } from "../../../wasm/api/belief.ts";
import type { Lab } from "../../../wasm/api/lab.ts";
import type { Subject } from "../../../wasm/api/subject.ts";
import {
  type Answer,
  dataKey,
  maxStudents,
  type SetRequest,
  type Shortfall,
  type Student,
} from "../../model/homework/set.ts";
import type { Progress } from "../../model/protocol/messages.ts";
import { listsOf } from "../../model/scenario/categories.ts";
import { answersTo } from "./answers.ts";

/** The data's streams lie clear of those that any view simulates with. */
const firstGroup = 1000;
/** Drawing data is quick, but answering the questions for them is not. */
const maxDraws = 500;
const maxAnswered = 40;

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

/** Data that nobody has had, then any that somebody has if students may share. */
function* candidates(next: () => Student["own"], taken: Set<string>, canShare: boolean): Generator<Student["own"]> {
  const drawn = new Map<string, Student["own"]>();
  for (let draws = 0; draws < maxDraws; draws++) {
    const own = next();
    const key = dataKey(own);
    if (!drawn.has(key) && !taken.has(key)) yield own;
    drawn.set(key, own);
  }
  if (canShare) for (const [key, own] of drawn) if (taken.has(key)) yield own;
}

const isMarkable = (answer: Answer | undefined) => !!answer && !answer.admits;

function shortfallOf(served: number, refused: Student["answers"][], items: string[]): Shortfall {
  const failures = items.map((_, index) => refused.map((answers) => answers[index]).filter((one) => !isMarkable(one)));
  const worst = failures.findIndex(({ length }) => failures.every((other) => other.length <= length));
  // A few refusals among data that have run out are not the cause.
  const isOutOfData = served > 0 && refused.length < maxAnswered;
  return isOutOfData ? { served } : { served, item: items[worst], isMissing: !failures[worst]?.some(Boolean) };
}

/**
 * Each student's data and answers. They depend on the seed and the student's number, not on the size of the class.
 * Data are drawn again until they are the student's own and every question can be marked for them.
 */
export function* makeSet(lab: Lab, request: SetRequest): Generator<Progress<never>, Student[] | Shortfall> {
  const { scenario, size, p, n, varied, canShare } = request;
  for (const end of p) lab.check("proportion", "p", end);
  for (const end of n) lab.check("futureTrials", "n", end);
  const students: Student[] = [];
  const taken = new Set<string>();
  for (let number = 1; number <= size; number++) {
    const seed = (scenario.seed * (maxStudents + 1) + number) % 2 ** 32;
    const refused: Student["answers"][] = [];
    for (const own of candidates(dataDrawer(lab, request, seed), taken, canShare || varied.length === 0)) {
      const answers = yield* answersTo(lab, { ...scenario, ...own, seed }, (number - 1) / size);
      if (answers.every(isMarkable)) {
        students.push({ seed, own, answers });
        taken.add(dataKey(own));
        break;
      }
      if (refused.push(answers) === maxAnswered) break;
    }
    if (students.length < number) return shortfallOf(students.length, refused, scenario.ask ?? []);
  }
  return students;
}
