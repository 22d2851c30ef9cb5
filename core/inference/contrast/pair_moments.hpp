#pragma once

#include "core/inference/distribution/mixture_moments.hpp"

namespace lab {

// Of y - x and of x y, for independent x and y.
Moments differenceMoments(const Moments& x, const Moments& y);
Moments productMoments(const Moments& x, const Moments& y);

// Of x² + x (1 + x) y, for x the odds of Beta(a, b) and y independent of it.
Moments quadraticOddsMoments(double a, double b, const Moments& y);

}  // namespace lab
