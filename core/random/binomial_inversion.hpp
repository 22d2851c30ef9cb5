#pragma once

#include <array>
#include <cstddef>

#include "core/numeric/simd.hpp"

// Binomial draws for p <= 1/2 and a small mean: takes the probabilities of 0, 1, 2, ... from a uniform until it is
// spent (BINV in Kachitvichyanukul and Schmeiser 1988, "Binomial random variate generation").
namespace lab::inversion {

using simd::Batch;

// From this mean on, rejection is quicker.
inline constexpr double meanLimit = 32;

// Below that mean, counts from this one on have less than 1e-36 of the probability.
inline constexpr std::size_t countLimit = 128;

// The next count's binomial coefficient over this one's.
inline double factor(double trials, double count) { return (trials - count) / (count + 1); }

inline Batch logProbabilityOfNone(double trials, Batch p) { return trials * simd::log1p(-p); }

// Several batches walk in step, to overlap their multiplications and share one unpredictable exit. A result of
// countLimit means that rounding left the probabilities' sum short of the uniform: draw again.
template <std::size_t batches>
std::array<Batch, batches> search(const std::array<double, countLimit>& factors, std::array<Batch, batches> odds,
                                  std::array<Batch, batches> term, std::array<Batch, batches> uniform) {
  constexpr std::size_t stride = 4;
  // A spent uniform stays negative, so its sign bits add up to the steps taken past its count.
  std::array<simd::Bits, batches> overshoot;
  overshoot.fill(0);
  std::size_t steps = 0;
  for (bool spent = false; !spent && steps < countLimit; steps += stride) {
    for (std::size_t step = 0; step < stride; ++step) {
      for (std::size_t i = 0; i < batches; ++i) {
        uniform[i] -= term[i];
        term[i] *= odds[i] * factors[steps + step];
        overshoot[i] += simd::toBits(uniform[i]) >> 63;
      }
    }
    Batch largest = uniform[0];
    for (std::size_t i = 1; i < batches; ++i) largest = xsimd::max(largest, uniform[i]);
    spent = xsimd::all(largest < 0);
  }
  std::array<Batch, batches> counts;
  for (std::size_t i = 0; i < batches; ++i) counts[i] = static_cast<double>(steps) - simd::toDouble(overshoot[i]);
  return counts;
}

}  // namespace lab::inversion
