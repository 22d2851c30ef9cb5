#pragma once

#include <cmath>

namespace lab {

// A number held to about 30 digits as the sum of two doubles. For log-likelihoods, which reach 1e11 and are then
// subtracted. The arithmetic is Boost.Multiprecision's, in binomial.cpp, whose heavy header this keeps out of others.
struct DoubleDouble {
  double high;
  double low = 0;
};

// The exact sum, by the two-sum of Knuth, The Art of Computer Programming, section 4.2.2.
inline DoubleDouble exactSum(double x, double y) {
  const double high = x + y;
  const double yPart = high - x;
  return {high, (x - (high - yPart)) + (y - yPart)};
}

// Two high parts that nearly cancel do so exactly.
inline double difference(DoubleDouble x, DoubleDouble y) { return (x.high - y.high) + (x.low - y.low); }

}  // namespace lab
