#pragma once

#include "core/inference/distribution/interval.hpp"
#include "core/montecarlo/statistics/statistic.hpp"

namespace lab {

inline bool isPoint(const Piece& piece) { return std::isnan(piece.cuts.lower); }

// A highest-density region in several pieces, or beside points, as a run finds it: it keeps the level's share of its
// draws, those where the density is highest (Hyndman 1996, "Computing and graphing highest density regions"). Each
// piece runs from the least to the greatest kept draw between two valleys. Points come first and are known beforehand.
class DensestDraws final : public Statistic {
 public:
  DensestDraws(const Subject& subject, const Region& exact, double level);

 private:
  struct Cells {
    std::vector<double> values;
    std::vector<double> probabilities;
  };

  void estimate(const Sample& sample, std::vector<double>& out) const override;
  [[nodiscard]] double shortcutCost(double draws) const override;
  void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const override;

  [[nodiscard]] double heightAt(double value) const;
  // From the highest density down, after one cell for all the points.
  [[nodiscard]] const Cells& cells(double draws) const;
  // The kept draws that are not points.
  void describe(std::span<const double> kept, std::vector<double>& out) const;

  // The exact pieces that are not points.
  std::vector<Range> stretches_;
  bool isFlat_;
  double level_;
  // Halfway, in p, across each gap between stretches of the curve.
  std::vector<double> valleys_;
  mutable double cellDraws_ = 0;
  mutable Cells cells_;
};

}  // namespace lab
