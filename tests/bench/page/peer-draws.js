// The same draws as a careful user of each peer would write them.
import stdlibBeta from "@stdlib/random-base-beta";
import stdlibBinomial from "@stdlib/random-base-binomial";
import { randomBeta, randomBinomial } from "d3-random";
import jStat from "jstat";
import { timed } from "./race.js";

const libraries = {
  d3: { beta: randomBeta, binomial: (trials, p) => randomBinomial(trials, p)() },
  stdlib: {
    beta: (a, b) => stdlibBeta.factory(a, b),
    // It answers NaN at the ends.
    binomial: (trials, p) => (p > 0 && p < 1 ? stdlibBinomial(trials, p) : trials * p),
  },
  // It has no Binomial sampler.
  jStat: { beta: (a, b) => () => jStat.beta.sample(a, b) },
};

function indexPicker(components) {
  let total = 0;
  const cumulative = new Float64Array(components.length);
  for (let index = 0; index < components.length; index++) {
    total += components[index].weight;
    cumulative[index] = total;
  }
  return () => {
    const target = Math.random() * total;
    let low = 0;
    for (let high = cumulative.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (cumulative[middle] > target) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

function proportionSampler(library, { components }) {
  const forms = components.map(({ a, b, p }) => p ?? library.beta(a, b));
  if (forms.length === 1 && typeof forms[0] === "function") return forms[0];
  const pick = indexPicker(components);
  return () => {
    const form = forms[pick()];
    return typeof form === "number" ? form : form();
  };
}

function drawWith(library, belief, draws, trials) {
  const proportion = proportionSampler(library, belief);
  const values = new Float64Array(draws);
  for (let index = 0; index < draws; index++) values[index] = proportion();
  if (trials === undefined) return values;
  const counts = new Int32Array(draws);
  for (let index = 0; index < draws; index++) counts[index] = library.binomial(trials, values[index]);
  return counts;
}

function proportionsInR({ components }, draws) {
  const curves = components.filter((component) => "a" in component).length;
  const pick = `sample.int(length(weight), ${draws}, TRUE, weight)`;
  if (curves === 0) return `x <- p[${pick}]`;
  if (components.length === 1) return `x <- rbeta(${draws}, a, b)`;
  if (curves === components.length) return `k <- ${pick}; x <- rbeta(${draws}, a[k], b[k])`;
  return `k <- ${pick}; x <- p[k]; i <- which(a[k] > 0); k <- k[i]; x[i] <- rbeta(length(i), a[k], b[k])`;
}

/** Contestants that draw proportions from the belief, and then counts if `trials` is given. */
export async function peerDraws(r, belief, draws, trials) {
  const column = (name) => belief.components.map((component) => component[name] ?? 0);
  await r.assign({ weight: column("weight"), a: column("a"), b: column("b"), p: column("p") });
  const counts = trials === undefined ? "" : `; y <- rbinom(${draws}, ${trials}, x)`;
  const peers = { webR: r.timed(proportionsInR(belief, draws) + counts) };
  for (const [name, library] of Object.entries(libraries)) {
    if (trials === undefined || library.binomial) peers[name] = timed(() => drawWith(library, belief, draws, trials));
  }
  return peers;
}
