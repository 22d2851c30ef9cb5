#pragma once

#include "core/special/beta_curve.hpp"
#include "core/special/wide.hpp"

namespace lab {

// The Binomial probability of one count as a function of p.
class Likelihood {
 public:
  Likelihood(double successes, double trials);

  [[nodiscard]] double logAt(const Position& at) const;
  // The log of its average over a Beta curve: the Beta-binomial probability.
  [[nodiscard]] double logAverage(const BetaCurve& prior) const;

  // The same two, far slower and with twice the digits, for a count that is possible.
  [[nodiscard]] Wide wideLogAt(double p) const;
  [[nodiscard]] Wide wideLogAverage(double a, double b) const;

 private:
  [[nodiscard]] Wide wideLogCoefficient() const;

  double successes_;
  double failures_;
  BetaCurve kernel_;
};

// P(Y < count) and P(Y >= count) for Y ~ Binomial(trials, chance.below).
Tails binomialTails(double count, double trials, Tails chance);

// The least count y with P(Y <= y) >= probability.
double binomialQuantile(double probability, double trials, Tails chance);

}  // namespace lab
