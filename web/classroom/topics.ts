import { subscripted } from "../report/contrast.ts";
import { counted, listed } from "../report/words.ts";
import type { Scenario } from "../scenario/schema.ts";
import { inFull } from "./stated-prior.ts";

/** What a run of questions is about. A row's label alone does not say. */
export interface Topic {
  title: string;
  /** What its symbols and words mean. */
  meaning?: string;
  /** How one draw is made, as a sentence without its full stop. */
  draw?: string;
}

const scaleNames = { p: "p", odds: "the odds, p / (1 − p)", "log-odds": "the log-odds, ln(p / (1 − p))" };

const ofProportion = (stage: string, scale: Scenario["scale"] = "p"): Topic => ({
  title: `The ${stage} distribution of ${scaleNames[scale]}`,
  draw: `Draw p from the ${stage}${scale === "p" ? "" : ` and work out its ${scale}`}`,
});

const ofCount = (stage: string, sample: string): Topic => ({
  title: `The ${stage} predictive distribution`,
  meaning: `Let ỹ be the number of successes in a new sample ${sample}.`,
  draw: `Draw p from the ${stage}, and then ỹ from the Binomial distribution with that p`,
});

function ofCheck(stage: string): Topic {
  const count = ofCount(stage, "of the same size as the data, and y the number that was observed");
  return { ...count, meaning: `${count.meaning} The smaller tail is the lesser of P(ỹ ≤ y) and P(ỹ ≥ y).` };
}

function ofContrast({ view, contrast, pair, from }: Scenario): Topic {
  const [second, first] = view === "groups" ? ["p₂", "p₁"] : pair.map((number) => subscripted("θ", number));
  const stage = view === "groups" ? "posterior" : from;
  const name = {
    difference: `the difference ${second} − ${first}`,
    ratio: `the ratio ${second} / ${first}`,
    "odds-ratio": `the odds ratio, which is the odds of ${second} over the odds of ${first}`,
  }[contrast];
  const drawn = view === "groups" ? "p₁ and p₂ from their posteriors" : `all the shares together from the ${stage}`;
  return {
    title: `The ${stage} distribution of ${name}`,
    draw: `Draw ${drawn}, and work out the ${contrast.replace("-", " ")}`,
  };
}

function ofCategories(id: string, { shares, from }: Scenario): Topic {
  if (id.endsWith("density")) {
    const values = shares?.map((share, index) => `${subscripted("θ", index + 1)} = ${inFull(share)}`);
    const point = values ? listed(values) : "all the shares are equal";
    return { title: "The joint density of the shares", meaning: `Give it at the point where ${point}.` };
  }
  return {
    title: `The ${from} distribution of the shares`,
    meaning: "A category leads if it has the largest share.",
    draw: `Draw all the shares together from the ${from}`,
  };
}

const thenCount = "and then a number of successes for a sample of the same size as the data";

const ofEvidence: Topic = {
  title: "The marginal likelihood, or evidence",
  meaning: "It is the probability that the prior gives to the observed total number of successes.",
  draw: `Draw p from the prior, ${thenCount}`,
};

function ofModels(id: string): Topic {
  if (/^posterior-(?!odds)/.test(id)) {
    return {
      title: "The posterior distribution of p, averaged over the models",
      draw: "Pick a model by its posterior probability, and draw p from that model’s posterior",
    };
  }
  return {
    title: "Comparing the models",
    meaning: "Odds and Bayes factors are for the model that is named first. A log is a natural logarithm.",
    draw: `Pick a model by its prior probability, draw p from its prior, ${thenCount}`,
  };
}

const ofAverage: Topic = {
  title: "The posterior mean as a weighted average",
  meaning: "It is a weighted average of the prior mean and the sample proportion, with weights that add up to 1.",
};

const ofSharing: Topic = {
  title: "One shared proportion, or two",
  meaning:
    "In the model with one proportion, both groups share a p that has the prior of p₁. In the model with two, each has its own.",
};

/** Row ids are permanent, so they say what a row is about. */
export function topicOf(id: string, scenario: Scenario): Topic {
  const { view, scale } = scenario;
  const future = `of ${counted(scenario.future, "trial")}`;
  const stage = id.startsWith("prior") ? "prior" : "posterior";
  if (view === "predict" || id.includes("predictive-")) return ofCount(stage, future);
  if (id.startsWith("contrast-")) return ofContrast(scenario);
  if (id.startsWith("evidence")) return ofEvidence;
  switch (view) {
    case "simulate":
    case "posterior":
      return ofProportion(stage, scale);
    case "prior":
      return ofProportion(stage);
    case "table":
      return { ...ofProportion(stage), ...(id.startsWith("posterior-at-") && { draw: ofEvidence.draw }) };
    case "update":
      return id.startsWith("posterior") ? ofProportion(stage) : ofAverage;
    case "check":
      return ofCheck(stage);
    case "models":
      return ofModels(id);
    case "groups":
      return id.startsWith("group-")
        ? { title: "Each group’s posterior distribution", draw: "Draw the group’s proportion from its posterior" }
        : ofSharing;
    case "categories":
      return ofCategories(id, scenario);
    case "accuracy":
      return scenario.of === "predictive" ? ofCount(stage, future) : ofProportion(stage, scale);
  }
}
