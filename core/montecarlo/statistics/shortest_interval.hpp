#pragma once

#include "core/montecarlo/statistics/statistic.hpp"

namespace lab {

// The shortest interval between two draws whose ranks differ by the level's share of the run (Chen and Shao 1999,
// "Monte Carlo estimation of Bayesian credible and HPD intervals"), just as HPDinterval in R's coda finds it.
// It serves a curve with no atoms. `content` is the exact probability inside.
class ShortestInterval final : public Statistic {
 public:
  ShortestInterval(const Subject& subject, double level) : Statistic(subject), level_(level) {}

 private:
  void estimate(const Sample& sample, std::vector<double>& out) const override;
  [[nodiscard]] bool takesShortcut(double draws) const override;
  [[nodiscard]] double shortcutCost(double draws) const override;
  void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const override;

  [[nodiscard]] double gap(double draws) const;
  [[nodiscard]] std::vector<double> pilotStarts(double draws) const;

  double level_;
};

}  // namespace lab
