#pragma once

#include "core/special/beta_curve.hpp"

namespace lab {

// The Binomial probability of one count as a function of p.
class Likelihood {
 public:
  Likelihood(double successes, double trials);

  [[nodiscard]] double logAt(const Position& at) const;
  // The log of its average over a Beta curve: the Beta-binomial probability.
  [[nodiscard]] double logAverage(const BetaCurve& prior) const;

 private:
  double successes_;
  double failures_;
  BetaCurve kernel_;
};

// P(Y < count) and P(Y >= count) for Y ~ Binomial(trials, chance.below).
Tails binomialTails(double count, double trials, Tails chance);

// The least count y with P(Y <= y) >= probability.
double binomialQuantile(double probability, double trials, Tails chance);

}  // namespace lab
