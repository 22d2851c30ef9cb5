#pragma once

#include "core/inference/distribution/distribution.hpp"

namespace lab {

// Whether a value has rounded to an end of its scale, which hides how much lies beyond it.
bool hasLostDigits(const Axis& axis, double value);

// The cumulative probability just before a drawn value, or through it. NaN where its digits are lost.
Tails cumulativeAtDraw(const Distribution& distribution, double value, bool through);

// The probability between two such places. It is short of 1 if there is a curve, whose ends no draw reaches.
double contentBetween(const Distribution& distribution, Tails from, Tails to);

}  // namespace lab
