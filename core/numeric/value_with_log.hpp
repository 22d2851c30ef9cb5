#pragma once

#include "core/numeric/log_sum.hpp"
#include "core/numeric/position.hpp"

namespace lab {

// A positive number with its logarithm, which goes on where the number underflows.
struct ValueWithLog {
  double value;
  double log;

  static ValueWithLog fromLog(double log) { return {std::exp(log), log}; }

  friend ValueWithLog operator*(ValueWithLog x, ValueWithLog y) { return {x.value * y.value, x.log + y.log}; }

  friend ValueWithLog operator/(ValueWithLog x, ValueWithLog y) {
    return {y.value > 1e-290 ? x.value / y.value : std::exp(x.log - y.log), x.log - y.log};
  }

  friend ValueWithLog operator+(ValueWithLog x, ValueWithLog y) {
    const double sum = x.value + y.value;
    return {sum, sum > 1e-290 ? std::log(sum) : logAdd(x.log, y.log)};
  }
};

inline ValueWithLog pOf(const Position& at) { return {at.p, at.logP}; }
inline ValueWithLog qOf(const Position& at) { return {at.q, at.logQ}; }

// The two must sum to 1.
inline Position positionOf(ValueWithLog p, ValueWithLog q) { return {p.value, q.value, p.log, q.log}; }

// The position of the product of two proportions.
inline Position times(const Position& x, const Position& y) {
  return positionOf(pOf(x) * pOf(y), qOf(x) + pOf(x) * qOf(y));
}

}  // namespace lab
