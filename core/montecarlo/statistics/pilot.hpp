#pragma once

#include "core/montecarlo/error/monte_carlo_error.hpp"
#include "core/montecarlo/statistics/statistic.hpp"

namespace lab {

// Where an estimate's distribution has no formula, a pilot simulation shows it. Pilot runs have a fixed key, so an
// error never depends on the user's seed. They come in batches of a few milliseconds, which all features share.
class Pilot {
 public:
  explicit Pilot(std::unique_ptr<Statistic> statistic) : statistic_(std::move(statistic)) {}

  [[nodiscard]] const Statistic& statistic() const { return *statistic_; }

  // Whether these estimates are too few for the ordinary range or the standard error.
  [[nodiscard]] bool needsMore(std::span<const double> estimates, RunPlan plan) const;
  // Adds one feature of the next batch of runs to those that came before.
  void extend(std::vector<double>& estimates, std::size_t feature, double draws);

 private:
  void resize(double draws) const;

  std::unique_ptr<Statistic> statistic_;
  // The size of run that `cost_` and `batches_` belong to.
  mutable double draws_ = 0;
  mutable double cost_ = 0;
  mutable std::vector<std::vector<double>> batches_;
};

// The spread that a pilot's estimates show, within the values that are possible. None of them may be NaN.
MonteCarloError pilotError(const Sample& estimates, RunPlan plan, Range possible);

}  // namespace lab
