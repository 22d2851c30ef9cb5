import { readScenario } from "../../../web/model/scenario/schema.ts";
import { buildReport } from "../../../web/worker/views/build.ts";
import { finishedReport } from "../../support/whole-report.js";
import { randomInputs } from "../page/inputs.js";
import { race, raceCells, timed } from "../page/race.js";
import { startR } from "../page/webr.js";

const draws = 10_000;

// Draws, histograms, quantiles, exact values and their standard errors. R is spared the ordinary ranges, the error of
// the prediction set and the wording, which the report also holds.
const inR = `
  p <- rbeta(${draws}, a, b); y <- rbinom(${draws}, m, p); tails <- c(0.05, 0.5, 0.95)
  ends <- qbeta(tails, a, b); sdP <- sqrt(a * b / (a + b + 1)) / (a + b)
  bins <- hist(p, 40, plot = FALSE); curve <- dbeta(seq(0, 1, length.out = 200), a, b)
  simulatedP <- c(mean(p >= bound), mean(p), sd(p), quantile(p, tails))
  exactP <- c(pbeta(bound, a, b, lower.tail = FALSE), a / (a + b), sdP, ends)
  errorsP <- c(sqrt(exactP[1] * (1 - exactP[1])), sdP, sqrt(tails * (1 - tails)) / dbeta(ends, a, b)) / sqrt(${draws})
  k <- 0:m; exact <- exp(lchoose(m, k) + lbeta(a + k, b + m - k) - lbeta(a, b)); seen <- tabulate(y + 1, m + 1) / ${draws}
  set <- function(w) { o <- order(-w); s <- o[1:which(cumsum(w[o]) >= 0.9)[1]]; c(range(k[s]), sum(exact[s])) }
  simulatedY <- c(mean(y >= m / 2), mean(y), sd(y), set(seen)); centre <- sum(k * exact)
  exactY <- c(sum(exact[k >= m / 2]), centre, sqrt(sum((k - centre)^2 * exact)), set(exact))
  errorsY <- c(sqrt(exactY[1] * (1 - exactY[1])), exactY[3]) / sqrt(${draws})`;

export default async function* ({ lab, seed }) {
  const r = await startR();
  const random = randomInputs(seed);
  const cases = [
    { a: 15.06, b: 10.56, m: 20 },
    ...[20, random.whole(5, 100), 1000].map((m) => ({ a: random.between(2, 300), b: random.between(2, 300), m })),
  ];
  const rows = [];
  for (const { a, b, m } of cases) {
    const bound = random.between(0.3, 0.8);
    const prior = `beta(${a},${b})`;
    await r.assign({ a: [a], b: [b], m: [m], bound: [bound] });
    const { scenario } = readScenario({ prior, future: `${m}`, "at-least": `${bound}`, draws: `${draws}` });
    // The first step draws everything but the errors that need a pilot simulation, which R is spared too.
    const ours = timed((seed) => buildReport(lab, { ...scenario, seed }).next());
    // Both sides are still being compiled during their first turns.
    if (rows.length === 0) for (const contestant of [ours, r.timed(inR)]) await contestant(200);
    const times = await race(ours, { webR: r.timed(inR) });
    const began = performance.now();
    finishedReport(lab, scenario);
    const whole = Math.round(1000 * (performance.now() - began));
    rows.push({ posterior: prior, future: m, "with pilots": whole, ...raceCells(times, 1000, { must: 6, goal: 10 }) });
  }
  yield { title: "The simulate report up to its picture, S = 10,000: microseconds", rows };
}
