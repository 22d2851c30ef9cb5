#pragma once

#include <cmath>

namespace lab {

// A number held to about 30 digits as the sum of two doubles. For log-likelihoods, which reach 1e11 and are then
// subtracted. The arithmetic is Boost.Multiprecision's, in binomial.cpp, whose heavy header this keeps out of others.
struct DoubleDouble {
  double high;
  double low = 0;
};

// Two high parts that nearly cancel do so exactly.
inline double difference(DoubleDouble x, DoubleDouble y) { return (x.high - y.high) + (x.low - y.low); }

}  // namespace lab
