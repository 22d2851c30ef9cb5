#pragma once

#include "core/inference/belief/update.hpp"
#include "core/montecarlo/estimator.hpp"

namespace lab {

// Bayes' rule by rejection (Rubin, 1984): draw a model, a p from it and a count from p; keep what matches the data.
struct Matches {
  std::vector<double> drawn;
  std::vector<double> kept;
  // The share of all draws that is kept, against the probability of the data.
  Comparison match;
  // Each model's posterior probability and its share of the kept draws. Empty if none is kept.
  std::vector<double> posterior;
  std::vector<double> shares;
  // The two set side by side, for each model that was asked about.
  std::vector<Comparison> comparisons;
};

// `asked` numbers the models whose shares need an error, from 0.
Result<Matches> keepMatches(std::span<const Belief> models, std::span<const double> weights, const Data& data,
                            RunPlan plan, double seed, std::span<const double> asked);

// The error of one such share, without drawing. `match` is the probability of the data.
Result<Comparison> keptShare(double match, double posterior, RunPlan plan);

}  // namespace lab
