#pragma once

namespace lab {

// The mean and central moments. One that does not exist is not finite.
struct Moments {
  double mean;
  double variance = 0;
  double third = 0;
  double fourth = 0;
};

// Of p, p / (1 - p) and its logarithm, for p ~ Beta(a, b).
Moments proportionMoments(double a, double b);
Moments oddsMoments(double a, double b);
Moments logOddsMoments(double a, double b);

}  // namespace lab
