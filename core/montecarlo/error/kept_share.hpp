#pragma once

#include "core/montecarlo/error/monte_carlo_error.hpp"

namespace lab {

// How one model's share of the kept draws varies over all the runs that keep any. The number kept is Binomial, and so
// is the model's part of it.
class KeptShares {
 public:
  // `match` is the probability that a draw is kept.
  KeptShares(Tails match, RunPlan plan);

  // `posterior` holds the model's posterior probability and that of the others.
  [[nodiscard]] MonteCarloError error(Tails posterior) const;

 private:
  [[nodiscard]] Range ordinaryShares(Tails posterior) const;

  RunPlan plan_;
  // The likely numbers of kept draws, with their probabilities.
  std::vector<Atom> kept_;
  double meanReciprocal_ = 0;
};

}  // namespace lab
