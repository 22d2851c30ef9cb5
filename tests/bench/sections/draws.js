import { dining, randomInputs } from "../page/inputs.js";
import { peerDraws } from "../page/peer-draws.js";
import { outclassed, race, raceCells, timed } from "../page/race.js";
import { startR } from "../page/webr.js";

const targets = { beta: { must: 8, goal: 15 }, predictive: { must: 5, goal: 8 }, any: { must: 3, goal: 5 } };

function cases(seed) {
  const random = randomInputs(seed);
  const [tiny, usual, huge] = [
    [0.001, 1],
    [2, 1000],
    [1000, 1e10],
  ];
  return [
    { ...dining, target: targets.beta },
    { ...random.curve(usual), target: targets.beta },
    random.curve(huge),
    random.curve(tiny),
    random.curve(huge, tiny),
    random.curve([1, 1], usual),
    random.belief(1, 1),
    random.belief(random.whole(2, 20), 0),
    random.belief(0, random.whole(2, 100)),
    random.belief(0, random.whole(100, 10_000)),
    random.belief(20, 0),
    random.belief(0, 10_001),
    { ...dining, trials: 20, target: targets.predictive },
    { ...random.curve(usual), trials: 20, target: targets.predictive },
    { ...dining, trials: random.whole(1, 20) },
    { ...dining, trials: random.whole(50, 200) },
    { ...dining, trials: random.whole(201, 400) },
    { ...random.curve([2, 30], [1000, 1000]), trials: 1000 },
    { ...random.curve(usual), trials: random.whole(200, 1e6) },
    { ...random.curve(tiny), trials: random.whole(1, 1e6) },
    { ...random.belief(random.whole(2, 20), 1), trials: random.whole(1, 1e6) },
    { ...random.belief(0, random.whole(2, 100)), trials: random.whole(1, 1e6) },
  ];
}

export default async function* ({ lab, seed }) {
  const r = await startR();
  // Some peers take minutes over a million draws, so those that the short race leaves far behind sit out the long one.
  const entries = cases(seed).map((entry) => ({ ...entry, benched: [] }));
  for (const draws of [10_000, 1_000_000]) {
    const rows = [];
    for (const { label, belief, trials, benched, target = targets.any } of entries) {
      const ours = timed((repeat) =>
        trials === undefined
          ? lab.draw(belief, { draws, seed: repeat })
          : lab.drawPredictive(belief, { trials, draws, seed: repeat }),
      );
      const peers = await peerDraws(r, belief, draws, trials);
      for (const name of benched) delete peers[name];
      const times = await race(ours, peers);
      benched.push(...outclassed(times));
      rows.push({ belief: label, "then y of": trials, ...raceCells(times, 1e6 / draws, target) });
    }
    yield { title: `Draws, S = ${draws.toLocaleString("en")}: nanoseconds a draw, set-up included`, rows };
  }
}
