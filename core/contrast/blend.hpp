#pragma once

#include "core/distribution/proportion.hpp"

namespace lab {

// One Beta curve, or a mixture of curves so alike that it can be integrated as one. Plenty of data makes all the curves
// of a posterior that alike.
class Blend {
 public:
  Blend(const BetaCurve& curve) : least_(curve) {}
  // The weights sum to 1.
  explicit Blend(std::span<const WeightedCurve> curves);

  // The curve with the least of each shape.
  [[nodiscard]] const BetaCurve& least() const { return least_; }
  // As BetaCurve::quickLogKernel.
  [[nodiscard]] double logKernel(const Position& at) const;
  // Appends numbers that tell this blend from any other.
  void describe(std::vector<double>& key) const;

 private:
  // A curve's weighted kernel is the least one's times e^logFactor p^moreA q^moreB.
  struct Part {
    double logFactor;
    double moreA;
    double moreB;
  };

  BetaCurve least_;
  std::vector<Part> parts_;
};

struct WeightedBlend {
  double weight;
  Blend blend;
};

std::vector<WeightedBlend> blendsOf(std::span<const WeightedCurve> curves);

}  // namespace lab
