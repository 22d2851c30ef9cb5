#pragma once

#include "core/numeric/beta_distribution.hpp"
#include "core/numeric/double_double.hpp"

namespace lab {

// The Binomial probability of one count as a function of p.
class Likelihood {
 public:
  Likelihood(double successes, double trials);

  [[nodiscard]] double successes() const { return successes_; }
  [[nodiscard]] double failures() const { return failures_; }

  [[nodiscard]] double logAt(const Position& at) const;
  // The log of its average over a Beta curve: the Beta-binomial probability.
  [[nodiscard]] double logAverage(const BetaDistribution& prior) const;

  // The same two, far slower and with twice the digits, for a count that is possible.
  [[nodiscard]] DoubleDouble preciseLogAt(double p) const;
  [[nodiscard]] DoubleDouble preciseLogAverage(double a, double b) const;

 private:
  double successes_;
  double failures_;
  BetaDistribution kernel_;
};

// P(Y < count) and P(Y >= count) for Y ~ Binomial(trials, chance.below).
Tails binomialTails(double count, double trials, Tails chance);

// The least count y with P(Y <= y) >= probability.
double binomialQuantile(double probability, double trials, Tails chance);

}  // namespace lab
