#pragma once

#include "core/distribution/distribution.hpp"

namespace lab {

// The runs that an error describes: their size, and the share of them that the ordinary range must hold.
struct Plan {
  double draws;
  double coverage = 0.95;

  // The share of runs that may fall beyond each end.
  [[nodiscard]] double tail() const { return (1 - coverage) / 2; }
};

// How an estimate varies from run to run, worked out from the exact distribution. What is undefined is NaN.
struct Spread {
  double standardError = NAN;
  Range ordinary{NAN, NAN};
  bool approximate = false;
  // Why a part is missing.
  const char* reason = nullptr;

  [[nodiscard]] bool holds(double estimate) const;
};

inline constexpr const char* tailTooHeavy = "has no standard error, because the tail is too heavy";

// Of the share of draws that fall in an event. `missed` is 1 - `probability`, with the digits that subtracting loses.
Spread shareSpread(double probability, double missed, Plan plan);

Spread meanSpread(const Distribution& distribution, const Moments& moments, Plan plan);
Spread sdSpread(const Distribution& distribution, const Moments& moments, Plan plan);

}  // namespace lab
