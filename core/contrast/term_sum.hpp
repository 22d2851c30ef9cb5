#pragma once

#include "core/contrast/law.hpp"
#include "core/contrast/scale.hpp"
#include "core/distribution/distribution.hpp"

namespace lab {

// One smooth part of a contrast.
struct Term {
  double weight;
  AnyLaw law;
  Link link;
  // The coordinates of the law's bulk, so that a sum of many narrow terms can pass over most of them.
  Range bulk{-infinity, infinity};
};

// Adds terms whose laws together hold all of a distribution, scaled to hold exactly `weight`.
// That they come to 1 unaided is a check on every integral behind them.
Result<void> addWhole(std::vector<Term>& terms, double weight, std::vector<Term> parts);

// A contrast whose curve is a sum of terms.
class TermSum : public Distribution {
 public:
  [[nodiscard]] Tails curveTails(double coordinate, Precision precision) const override;
  [[nodiscard]] double curveDensity(double coordinate, Precision precision) const override;

 protected:
  TermSum(ContrastScale scale, Atoms atoms, std::vector<Term> terms, double curveMass);

  [[nodiscard]] ContrastScale scale() const { return scale_; }

 private:
  [[nodiscard]] std::vector<double> findLandmarks() const override;
  [[nodiscard]] double curveProbability(Range values) const override;
  [[nodiscard]] double curveMiss(double coordinate, Tails target) const override;
  [[nodiscard]] Tails tails(double coordinate, Reach reach) const;
  [[nodiscard]] double mass(Range coordinates, Reach reach) const;

  ContrastScale scale_;
  std::vector<Term> terms_;
};

}  // namespace lab
