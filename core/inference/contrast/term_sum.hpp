#pragma once

#include "core/inference/contrast/log_odds_distribution.hpp"
#include "core/inference/contrast/scale.hpp"
#include "core/inference/distribution/distribution.hpp"

namespace lab {

// One smooth part of a contrast.
struct Term {
  double weight;
  SharedDistribution distribution;
  Link link;
  // The coordinates of the distribution's bulk, so that a sum of many narrow terms can pass over most of them.
  Range bulk{-infinity, infinity};
};

// Adds terms whose masses together come to 1, scaled to hold exactly `weight`.
// Their total is a check on every integral behind them.
Result<void> addNormalised(std::vector<Term>& terms, double weight, std::vector<Term> parts);

// A contrast whose continuous part is a sum of terms.
class TermSum : public Distribution {
 public:
  [[nodiscard]] Tails continuousTails(double coordinate, Precision precision) const override;
  [[nodiscard]] double continuousDensity(double coordinate, Precision precision) const override;

 protected:
  TermSum(ContrastScale scale, Atoms atoms, std::vector<Term> terms, double continuousMass);

  [[nodiscard]] ContrastScale scale() const { return scale_; }

 private:
  [[nodiscard]] std::vector<double> findBreakpoints() const override;
  [[nodiscard]] Result<double> continuousProbability(Range values) const override;
  [[nodiscard]] double quantileResidual(double coordinate, Tails target) const override;
  [[nodiscard]] Result<Tails> tails(double coordinate, Reach reach) const;
  [[nodiscard]] Result<double> mass(Range coordinates, Reach reach) const;

  ContrastScale scale_;
  std::vector<Term> terms_;
};

}  // namespace lab
