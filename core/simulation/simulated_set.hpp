#pragma once

#include <array>

#include "core/sample/sample.hpp"
#include "core/sample/tally.hpp"
#include "core/simulation/spread.hpp"

namespace lab {

// The likeliest atoms that reach a level. A run ranks them by its own counts.
class SimulatedSet {
 public:
  // In the order of Quantity::Kind. `content` is the exact probability of the values in the set.
  enum Feature : unsigned char { lower, upper, width, content };
  using Features = std::array<double, 4>;

  SimulatedSet(const Distribution& distribution, double level);

  [[nodiscard]] double level() const { return level_; }
  [[nodiscard]] double exact(Feature feature) const { return exact_[feature]; }
  [[nodiscard]] double estimate(Feature feature, const Sample& sample) const;
  [[nodiscard]] Spread spread(Feature feature, Plan plan) const;

 private:
  [[nodiscard]] Features describe(Tally tally, double draws) const;
  void rehearse(Plan plan) const;

  const Distribution* distribution_;
  double level_;
  std::vector<double> probabilities_;
  Features exact_;
  // The least count that entered the last run's set, where the search for the next one starts.
  mutable double lastEntry_ = 1;
  // One rehearsal serves every feature.
  mutable Plan rehearsed_{0};
  mutable std::array<std::vector<double>, 4> rehearsals_;
};

}  // namespace lab
