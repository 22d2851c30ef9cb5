#pragma once

#include "core/special/position.hpp"

namespace lab {

// A positive number with its logarithm, which goes on where the number underflows.
struct Amount {
  double value;
  double log;

  friend Amount operator*(Amount x, Amount y) { return {x.value * y.value, x.log + y.log}; }

  friend Amount operator/(Amount x, Amount y) {
    return {y.value > 1e-290 ? x.value / y.value : std::exp(x.log - y.log), x.log - y.log};
  }

  friend Amount operator+(Amount x, Amount y) {
    const double sum = x.value + y.value;
    return {sum, sum > 1e-290 ? std::log(sum) : logAdd(x.log, y.log)};
  }
};

inline Amount pOf(const Position& at) { return {at.p, at.logP}; }
inline Amount qOf(const Position& at) { return {at.q, at.logQ}; }

// The two must sum to 1.
inline Position positionOf(Amount p, Amount q) { return {p.value, q.value, p.log, q.log}; }

// As Position::atLogOdds, but quicker, with logarithms whose error is small only beside 1.
inline Position quickPosition(double logOdds) {
  const double small = std::exp(-std::abs(logOdds));
  const double large = 1 / (1 + small);
  const double logLarge = std::log(large);
  const Position lowerHalf{small * large, large, logLarge - std::abs(logOdds), logLarge};
  return logOdds < 0 ? lowerHalf : lowerHalf.mirrored();
}

// The position of the product of two proportions.
inline Position times(const Position& x, const Position& y) {
  return positionOf(pOf(x) * pOf(y), qOf(x) + pOf(x) * qOf(y));
}

}  // namespace lab
