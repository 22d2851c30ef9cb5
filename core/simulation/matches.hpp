#pragma once

#include "core/belief/update.hpp"
#include "core/simulation/estimator.hpp"

namespace lab {

// Bayes' rule by rejection (Rubin, 1984): draw a model, a p from it and a count from p; keep what matches the data.
struct Matches {
  std::vector<double> drawn;
  std::vector<double> kept;
  // The share of all draws that is kept, against the probability of the data.
  Comparison match;
  // Each model's share of the kept draws, against its posterior probability.
  std::vector<Comparison> shares;
};

// `judged` has an entry for each model, which is 0 if its share needs no error.
Result<Matches> keepMatches(std::span<const Belief> models, std::span<const double> weights, const Data& data,
                            Plan plan, Run run, std::span<const double> judged);

}  // namespace lab
