#pragma once

#include "core/montecarlo/statistics/statistic.hpp"
#include "core/random/tally_sampler.hpp"

namespace lab {

// The mean of a run's draws, and then their sd.
class SampleMoments final : public Statistic {
 public:
  explicit SampleMoments(const Subject& subject) : Statistic(subject) {}

 private:
  void estimate(const Sample& sample, std::vector<double>& out) const override;
  [[nodiscard]] double shortcutCost(double draws) const override;
  void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const override;

  // The atoms, and the cells of the curve.
  [[nodiscard]] Atoms outcomes(double draws) const;
};

}  // namespace lab
