#pragma once

#include <limits>
#include <span>
#include <utility>

namespace lab {

// A smaller probability adds nothing to a table of counts.
inline constexpr double negligibleProbability = std::numeric_limits<double>::min();

// Adds the probability of one count to a table of 0, 1, ..., trials successes, and then walks outwards by the ratio of
// neighbouring probabilities until they underflow. `odds(y)` is that ratio from y to y + 1 without its binomial
// coefficients, as a numerator and a denominator.
template <class Odds>
void addOutwards(std::span<double> table, int start, double probability, Odds odds) {
  const int trials = static_cast<int>(table.size()) - 1;
  table[start] += probability;
  double term = probability;
  for (int y = start; y < trials && term > negligibleProbability; ++y) {
    const auto [up, down] = odds(y);
    table[y + 1] += term *= (trials - y) * up / ((y + 1) * down);
  }
  term = probability;
  for (int y = start - 1; y >= 0 && term > negligibleProbability; --y) {
    const auto [up, down] = odds(y);
    table[y] += term *= (y + 1) * down / ((trials - y) * up);
  }
}

}  // namespace lab
