#pragma once

#include <functional>

#include "core/distribution/interval.hpp"
#include "core/sample/sample.hpp"
#include "core/simulation/spread.hpp"

namespace lab {

inline bool isPoint(const Piece& piece) { return std::isnan(piece.cuts.lower); }

// Whether a run estimates this end of a piece. A single point and an end of the scale are known beforehand.
inline bool isSimulatedCut(double cut) { return cut > 0 && cut < 1; }

// A region as a run finds it: each end is the sample quantile at the cut of the exact end.
class SimulatedInterval {
 public:
  // `width` adds up the pieces, and `content` is their exact probability.
  enum class Feature : unsigned char { width, content };

  // A highest-density region with any curve in it takes in every atom, wherever its ends fall.
  SimulatedInterval(const Distribution& distribution, Region region, bool holdsEveryAtom)
      : distribution_(&distribution), region_(std::move(region)), holdsEveryAtom_(holdsEveryAtom) {}

  [[nodiscard]] const Region& region() const { return region_; }
  [[nodiscard]] double exact(Feature feature) const;
  // Whether an exact end has rounded to the end of the scale, which hides how much lies beyond it.
  [[nodiscard]] bool isLostToRounding() const;
  // NaN for the content where the same befalls a simulated end.
  [[nodiscard]] double estimate(Feature feature, const Sample& sample) const;
  [[nodiscard]] Spread spread(Feature feature, Plan plan) const;

 private:
  struct End {
    double value;
    // The cumulative probability there, which only the content needs and only off the atoms.
    Tails cumulative;
  };
  // The end that each of some runs finds for a cut.
  using EndsAt = std::function<std::vector<End>(double cut)>;

  [[nodiscard]] std::vector<double> measure(Feature feature, std::size_t runs, const EndsAt& simulatedEnds) const;
  [[nodiscard]] Spread curveContentSpread(Plan plan) const;
  [[nodiscard]] Spread rehearse(Feature feature, Plan plan) const;

  const Distribution* distribution_;
  Region region_;
  bool holdsEveryAtom_;
};

}  // namespace lab
