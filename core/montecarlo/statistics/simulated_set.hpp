#pragma once

#include "core/montecarlo/statistics/method.hpp"
#include "core/montecarlo/statistics/statistic.hpp"
#include "core/random/tally_sampler.hpp"

namespace lab {

// The likeliest atoms that reach a level, as a run finds them. `content` is the exact probability of the values that
// it chooses, and `share` their share of its own draws.
class SimulatedSet final : public Statistic {
 public:
  SimulatedSet(const Subject& subject, double level);

  [[nodiscard]] Method method() const { return method_; }
  [[nodiscard]] double exact(std::size_t feature) const { return exact_[feature]; }

 private:
  void estimate(const Sample& sample, std::vector<double>& out) const override;
  [[nodiscard]] bool takesShortcut(double /*draws*/) const override { return true; }
  [[nodiscard]] double shortcutCost(double draws) const override;
  void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const override;

  // The atoms, and then the curve as one more outcome.
  [[nodiscard]] const TallySampler& sampler() const;
  void describe(const Tally& tally, double draws, std::vector<double>& out) const;
  [[nodiscard]] double minProbability(const Tally& tally, double goal) const;

  double level_;
  Method method_;
  std::vector<double> exact_;
  mutable std::optional<TallySampler> sampler_;
};

}  // namespace lab
