#pragma once

#include "core/special/log_odds.hpp"

namespace lab {

// A place in [0, 1], held so that both ends keep their digits even where p or q = 1 - p underflows.
struct Position {
  double p;
  double q;
  double logP;
  double logQ;

  static Position atProportion(double p) { return {p, 1 - p, std::log(p), std::log1p(-p)}; }

  static Position atLogOdds(double t) {
    const double small = std::exp(-std::abs(t));
    const double logLarge = -std::log1p(small);
    const Position lowerHalf{small / (1 + small), 1 / (1 + small), logLarge - std::abs(t), logLarge};
    return t < 0 ? lowerHalf : lowerHalf.mirrored();
  }

  // Trusts the smaller part, whose logarithm has the digits.
  static Position fromLogs(double logP, double logQ) {
    const double logSmall = std::min(logP, logQ);
    const double small = std::exp(logSmall);
    const Position lowerHalf{small, 1 - small, logSmall, std::log1p(-small)};
    return logP < logQ ? lowerHalf : lowerHalf.mirrored();
  }

  [[nodiscard]] Position mirrored() const { return {q, p, logQ, logP}; }
  [[nodiscard]] double logOdds() const { return logP - logQ; }
};

// The probabilities on either side of a place, each with its own digits.
struct Tails {
  double below;
  double above;

  static Tails fromBelow(double below) { return {below, 1 - below}; }

  [[nodiscard]] Tails mirrored() const { return {above, below}; }
  [[nodiscard]] double logOdds() const { return std::log(below) - std::log(above); }
};

// The probability between two places, from the tails that cancel least.
inline double between(Tails from, Tails to) {
  return std::max(0.0, from.above < to.below ? from.above - to.above : to.below - from.below);
}

// log(e^x + e^y)
inline double logAdd(double x, double y) {
  const double larger = std::max(x, y);
  return std::isinf(larger) ? larger : larger + std::log1p(std::exp(-std::abs(x - y)));
}

// Keeps the probability of something neither impossible nor certain from rounding to 0 or 1.
inline double keepInside(double probability) { return std::clamp(probability, leastInside, mostInside); }

}  // namespace lab
