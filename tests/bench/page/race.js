// A contestant is a function that does its job a given number of times and returns the milliseconds that took.

const leastRounds = 3;
const raceMilliseconds = 1000;
// Short enough that some turns run undisturbed on a busy machine.
const leastTurnMilliseconds = 3;

/** A contestant from a function of the repeat's number. */
export const timed = (job) => (repeats) => {
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) job(repeat);
  return performance.now() - start;
};

const fastestPeer = ({ ours, ...peers }) => Math.min(...Object.values(peers));

/** The peers that took over `factor` times as long as the fastest of them. */
export const outclassed = (times, factor = 2) =>
  Object.keys(times).filter((name) => name !== "ours" && times[name] > factor * fastestPeer(times));

/**
 * Each contestant's best milliseconds for one job. They take turns of equal length, so that a busy machine
 * interrupts a quick job as often as a slow one.
 */
export async function race(ours, peers) {
  const contestants = Object.entries({ ours, ...peers });
  const best = {};
  const latest = {};
  const turn = async (name, time, repeats) => {
    // A job too short for the clock must not read as free.
    latest[name] = Math.max(await time(repeats), 0.005) / repeats;
  };
  // This first turn warms up and sizes the others. It counts only for a peer that gets no second one.
  for (const [name, time] of contestants) await turn(name, time, 1);
  const end = performance.now() + raceMilliseconds;
  for (let round = 0; round < leastRounds || performance.now() < end; round++) {
    const times = { ...latest, ...best };
    const resting = outclassed(times, round < leastRounds ? 20 : 2);
    const length = Math.max(leastTurnMilliseconds, fastestPeer(times));
    for (const [name, time] of contestants.filter(([name]) => !resting.includes(name))) {
      await turn(name, time, Math.ceil(length / times[name]));
      best[name] = Math.min(best[name] ?? Infinity, latest[name]);
    }
  }
  return { ...latest, ...best };
}

/** Table cells for a race: the times, multiplied into the table's unit, and our lead over the fastest peer. */
export function raceCells(times, unit, { must, goal }) {
  const ratio = fastestPeer(times) / times.ours;
  return {
    ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, (time * unit).toFixed(1)])),
    ratio: `${ratio.toFixed(1)}×`,
    "must, goal": `${must}×, ${goal}×`,
    reached: ratio >= goal ? "goal" : ratio >= must ? "must" : "NEITHER",
  };
}
