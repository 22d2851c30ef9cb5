#pragma once

#include "core/distribution/interval.hpp"
#include "core/simulation/spread.hpp"
#include "core/simulation/statistic.hpp"

namespace lab {

// Whether a run estimates the end with this cumulative probability. An end of the scale is known beforehand.
inline bool isSimulatedCut(double cut) { return cut > 0 && cut < 1; }

// An interval between two sample quantiles. `content` is the exact probability between them.
class QuantileInterval final : public Statistic {
 public:
  QuantileInterval(const Distribution& distribution, Piece exact) : Statistic(distribution), exact_(exact) {}

  // For a curve with no atoms, in a long run.
  [[nodiscard]] Spread contentSpread(Plan plan) const;

 private:
  struct End {
    double value;
    Tails cumulative;
  };

  void estimate(const Sample& sample, std::vector<double>& out) const override;
  [[nodiscard]] double shortcutCost(double /*draws*/) const override { return 50; }
  void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const override;

  // `simulated` is given the cut of an end that a run estimates, and whether it is the upper end.
  template <class Simulated>
  void describe(Simulated simulated, std::vector<double>& out) const;

  Piece exact_;
};

}  // namespace lab
