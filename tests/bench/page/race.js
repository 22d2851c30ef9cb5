// A contestant is a function that does its job a given number of times and returns the milliseconds that took.

import { reached } from "../table.js";

const leastRounds = 3;
// Short enough that some turns run undisturbed on a busy machine.
const leastTurnMilliseconds = 3;
// Every contestant gets this long. A peer that is still far behind then gets no more turns.
const patienceMilliseconds = 300;

/** A contestant from a function of the repeat's number. */
export const timed = (job) => (repeats) => {
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) job(repeat);
  return performance.now() - start;
};

const fastestPeer = ({ ours, ...peers }) => Math.min(...Object.values(peers));

/** The peers that took over three times as long as the fastest of them. */
export const outclassed = (times) =>
  Object.keys(times).filter((name) => name !== "ours" && times[name] > 3 * fastestPeer(times));

/**
 * Each contestant's best milliseconds for one job. They take turns of equal length, so that a busy machine
 * interrupts a quick job as often as a slow one.
 */
export async function race(ours, peers) {
  const contestants = Object.entries({ ours, ...peers }).map(([name, time]) => ({ name, time, spent: 0 }));
  const best = {};
  const turn = async (contestant, repeats) => {
    // A job too short for the clock must not read as free.
    const took = Math.max(await contestant.time(repeats), 0.005);
    contestant.spent += took;
    best[contestant.name] = Math.min(best[contestant.name] ?? Infinity, took / repeats);
  };
  for (const contestant of contestants) await turn(contestant, 1);
  const anyShortOfTime = () => contestants.some(({ spent }) => spent < patienceMilliseconds);
  for (let round = 0; round < leastRounds || anyShortOfTime(); round++) {
    const length = Math.max(leastTurnMilliseconds, fastestPeer(best));
    for (const contestant of contestants) {
      if (contestant.spent > patienceMilliseconds && outclassed(best).includes(contestant.name)) continue;
      await turn(contestant, Math.ceil(length / best[contestant.name]));
    }
  }
  return best;
}

/** The best milliseconds of a job that has no peers. */
export function bestTime(job, patience = 100) {
  const time = timed(job);
  let best = time(1);
  for (let round = 0, spent = best; round < 2 || spent < patience; round++) {
    const repeats = Math.ceil(leastTurnMilliseconds / Math.max(best, 0.005));
    const took = time(repeats);
    spent += took;
    best = round === 0 ? took / repeats : Math.min(best, took / repeats);
  }
  return best;
}

/** Table cells for a race: the times, multiplied into the table's unit, and our lead over the fastest peer. */
export function raceCells(times, unit, { must, goal }) {
  const ratio = fastestPeer(times) / times.ours;
  return {
    ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, (time * unit).toFixed(1)])),
    ratio: `${ratio.toFixed(1)}×`,
    "must, goal": `${must}×, ${goal}×`,
    reached: reached(ratio >= must, ratio >= goal),
  };
}
