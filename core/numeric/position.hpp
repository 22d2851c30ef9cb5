#pragma once

#include "core/numeric/log_odds.hpp"

namespace lab {

// A place in [0, 1], held so that both ends keep their digits even where p or q = 1 - p underflows.
struct Position {
  double p;
  double q;
  double logP;
  double logQ;

  static Position atProportion(double p) { return {p, 1 - p, std::log(p), std::log1p(-p)}; }

  static Position atLogOdds(double t) {
    const double odds = std::exp(-std::abs(t));
    const double logLarge = -std::log1p(odds);
    const Position lowerHalf{odds / (1 + odds), 1 / (1 + odds), logLarge - std::abs(t), logLarge};
    return t < 0 ? lowerHalf : lowerHalf.mirrored();
  }

  [[nodiscard]] Position mirrored() const { return {q, p, logQ, logP}; }
  [[nodiscard]] double logOdds() const { return logP - logQ; }
};

// The probability between two places, from the tails that cancel least.
inline double between(Tails from, Tails to) {
  return std::max(from.above < to.below ? from.above - to.above : to.below - from.below, 0.0);
}

// Keeps the probability of something neither impossible nor certain from rounding to 0 or 1.
inline double keepInside(double probability) { return std::clamp(probability, minInside, maxInside); }

}  // namespace lab
