#pragma once

#include <catch2/catch_message.hpp>
#include <cmath>

inline bool near(double actual, double expected, double relative = 1e-9) {
  const bool close = std::abs(actual - expected) <= relative * std::abs(expected);
  if (!close) UNSCOPED_INFO(actual << " is " << actual - expected << " from " << expected);
  return close;
}
