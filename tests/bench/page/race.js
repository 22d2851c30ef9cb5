// A contestant is a function that does its job a given number of times and returns the milliseconds that took.

const rounds = 7;
const batchMilliseconds = 25;
// A peer this many times slower than another cannot be the fastest, so it is not worth further rounds.
const hopeless = 2;

/** A contestant from a function of the repeat's number. */
export const timed = (job) => (repeats) => {
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) job(repeat);
  return performance.now() - start;
};

/** Each contestant's best milliseconds for one job. They take turns, so that a busy spell slows them all alike. */
export async function race(ours, peers) {
  const entries = Object.entries({ ours, ...peers }).map(([name, time]) => ({ name, time, best: Infinity }));
  for (let round = 0; round < rounds; round++) {
    const bestPeer = Math.min(...entries.slice(1).map(({ best }) => best));
    for (const entry of entries) {
      if (round > 1 && entry.name !== "ours" && entry.best > hopeless * bestPeer) continue;
      const repeats = Math.max(1, Math.ceil(batchMilliseconds / entry.best));
      // A job too short for the clock must not read as free.
      entry.best = Math.min(entry.best, Math.max(await entry.time(repeats), 0.005) / repeats);
    }
  }
  return Object.fromEntries(entries.map(({ name, best }) => [name, best]));
}

/** Table cells for a race: the times, multiplied into the table's unit, and our lead over the fastest peer. */
export function raceCells(times, unit, { must, goal }) {
  const { ours, ...peers } = times;
  const ratio = Math.min(...Object.values(peers)) / ours;
  return {
    ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, (time * unit).toFixed(1)])),
    ratio: `${ratio.toFixed(1)}×`,
    "must, goal": `${must}×, ${goal}×`,
    reached: ratio >= goal ? "goal" : ratio >= must ? "must" : "NEITHER",
  };
}
