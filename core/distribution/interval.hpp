#pragma once

#include "core/distribution/distribution.hpp"

namespace lab {

struct Piece {
  Range values;
  // The cumulative probabilities at which its ends are quantiles.
  Range cuts;
};

struct Region {
  std::vector<Piece> pieces;
  double probability = 0;
  // A flat curve has no one highest-density region, and gets the equal-tailed interval.
  bool flat = false;
};

enum class TailShare : unsigned char { equal, fromLowest, toHighest };

Result<Region> quantileInterval(const Distribution& distribution, double level, TailShare share);

}  // namespace lab
