#pragma once

#include "core/inference/distribution/interval.hpp"
#include "core/montecarlo/error/monte_carlo_error.hpp"
#include "core/montecarlo/statistics/statistic.hpp"

namespace lab {

// Whether a run estimates the end with this cumulative probability. An end of the scale is known beforehand.
inline bool isSimulatedCut(double cut) { return cut > 0 && cut < 1; }

// An interval between two sample quantiles. `content` is the exact probability between them.
class QuantileInterval final : public Statistic {
 public:
  // The shortcut gives the width at every size, but the content only where neighbouring draws lie close together.
  QuantileInterval(const Subject& subject, Piece exact, bool isForContent)
      : Statistic(subject), exact_(exact), isForContent_(isForContent) {}

  // For a curve with no atoms, in a long run.
  [[nodiscard]] MonteCarloError contentError(RunPlan plan) const;

 private:
  struct End {
    double value;
    Tails cumulative;
  };

  void estimate(const Sample& sample, std::vector<double>& out) const override;
  [[nodiscard]] bool takesShortcut(double draws) const override {
    return !isForContent_ || Statistic::takesShortcut(draws);
  }
  [[nodiscard]] double shortcutCost(double /*draws*/) const override { return 40; }
  void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const override;

  // `simulated` is given the cut of an end that a run estimates, and whether it is the upper end.
  template <class Simulated>
  void describe(Simulated simulated, std::vector<double>& out) const;

  Piece exact_;
  bool isForContent_;
};

}  // namespace lab
