#pragma once

#include "core/inference/distribution/axis.hpp"

namespace lab {

// Ways to set a second proportion against a first.
enum class ContrastScale : unsigned char { difference, ratio, oddsRatio };

Axis axisOf(ContrastScale scale);

// The contrast of two equal proportions.
inline double neutral(ContrastScale scale) { return scale == ContrastScale::difference ? 0 : 1; }

// The contrast of two drawn proportions. It is neutral only where they are equal, however it rounds.
double drawnContrast(const Position& first, const Position& second, ContrastScale scale);

// The contrast of two typed proportions, rounded so that 0.3 - 0.1 is 0.2. It is NaN where it is 0 / 0.
double typedContrast(double first, double second, ContrastScale scale, int digits = 12);

// Turns log-odds into an axis's coordinate: their contrast against a fixed proportion, times `stretch`.
struct Link {
  ContrastScale scale;
  Position reference;
  double stretch = 1;

  // The link whose contrast is the proportion itself, or for an odds ratio its odds.
  static Link plain(ContrastScale scale, double stretch = 1);

  [[nodiscard]] double coordinate(double logOdds) const;
  // Infinite for a coordinate that the link cannot give.
  [[nodiscard]] double logOdds(double coordinate) const;
  // log |d logOdds / d coordinate|
  [[nodiscard]] double logSlope(double logOdds) const;
  // Beyond these log-odds the contrast is within rounding of its end, and counts as that end.
  [[nodiscard]] Range distinct() const;
};

}  // namespace lab
