#pragma once

#include <span>
#include <vector>
#include "core/family/density.hpp"

namespace lab {

// One density, or a mixture of densities so alike that it is log-concave and can be integrated as one. Plenty of data
// makes all the components of a posterior that alike.
class LogConcaveMixture {
 public:
  LogConcaveMixture(const Density& density) : parts_{{0, density}} {}
  // The weights sum to 1.
  explicit LogConcaveMixture(std::span<const WeightedDensity> densities);

  // Any one part, which stands for them all in rough judgements of shape.
  [[nodiscard]] const Density& typical() const { return parts_.front().density; }
  // Of the log-odds, to within 1e-10.
  [[nodiscard]] double logDensity(const Position& at) const;

  friend bool operator==(const LogConcaveMixture&, const LogConcaveMixture&) = default;

 private:
  struct Part {
    double logWeight;
    Density density;

    friend bool operator==(const Part&, const Part&) = default;
  };

  std::vector<Part> parts_;
};

struct WeightedMixture {
  double weight;
  LogConcaveMixture mixture;
};

// Groups the densities into as few such mixtures as a greedy pass finds.
std::vector<WeightedMixture> logConcaveMixtures(std::vector<WeightedDensity> densities);

}  // namespace lab
