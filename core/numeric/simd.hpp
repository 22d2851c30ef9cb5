#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <xsimd/xsimd.hpp>

// Arithmetic on two doubles at once. The exponential and logarithms are narrower than xsimd's, which pay for special
// cases and for conversions between doubles and 64-bit integers that wasm lacks.
namespace lab::simd {

// 128 bits on every processor, as in wasm.
using Batch = xsimd::make_sized_batch_t<double, 2>;
using Bits = xsimd::make_sized_batch_t<std::uint64_t, 2>;
using Mask = Batch::batch_bool_type;

inline Bits toBits(Batch x) { return xsimd::bitwise_cast<std::uint64_t>(x); }
inline Batch fromBits(Bits bits) { return xsimd::bitwise_cast<double>(bits); }

// For whole numbers below 2^52.
inline Batch toDouble(Bits whole) { return fromBits(whole | toBits(0x1p52)) - 0x1p52; }

// Coefficients from the constant up. Summed by halves (Estrin 1960), which keeps the chain of dependent steps short.
template <std::size_t terms, std::size_t first = 0, std::size_t count = terms>
[[gnu::always_inline]] inline Batch polynomial(Batch x, const std::array<double, terms>& coefficients) {
  if constexpr (count == 1) {
    return coefficients[first];
  } else {
    constexpr std::size_t lower = std::bit_ceil(count) / 2;
    Batch power = x;
    for (std::size_t degree = 1; degree < lower; degree *= 2) power *= power;
    return polynomial<terms, first, lower>(x, coefficients) +
           power * polynomial<terms, first + lower, count - lower>(x, coefficients);
  }
}

// Out of the compiler's sight, because V8 loads a coefficient in one step but builds a constant in three.
extern const std::array<double, 14> expSeries;
extern const std::array<double, 12> twiceAtanhSeries;
extern const std::array<double, 4> stirlingSeries;

// e^x for x <= 0, subnormal results included.
[[gnu::always_inline]] inline Batch expOfNegative(Batch x) {
  // log 2 in two parts, the first short enough for exact products (Cody and Waite 1980).
  constexpr double ln2High = 0x1.62e42feep-1;
  constexpr double ln2Low = 0x1.a39ef35793c76p-33;
  // Adding this rounds to a whole number k and leaves the exponent field of 2^(k + 64) in the lowest bits.
  constexpr double rounder = 0x1.8p52 + 1023 + 64;

  x = xsimd::max(x, Batch(-750));
  const Batch rounded = x * std::numbers::log2e + rounder;
  const Batch k = rounded - rounder;
  return polynomial(x - k * ln2High - k * ln2Low, expSeries) * fromBits(toBits(rounded) << 52) * 0x1p-64;
}

// log(x / y) for normal x, y > 0. The quotient is never formed, so a result near 0 keeps its digits.
inline Batch logRatio(Batch x, Batch y) {
  // A double's bits are nearly its binary logarithm, so their difference gives the power of 2 nearest to x / y.
  constexpr std::uint64_t unit = std::uint64_t{1} << 52;
  constexpr std::uint64_t bias = 2048;
  const Bits biasedPower = (toBits(x) - toBits(y) + (bias * unit + unit / 2)) >> 52;
  const Batch power = toDouble(biasedPower) - bias;
  const Batch near = fromBits(toBits(y) + ((biasedPower - bias) << 52));
  const Batch z = (x - near) / (x + near);
  return power * std::numbers::ln2 + z * polynomial(z * z, twiceAtanhSeries);
}

// log(1 + x) for x > -1.
inline Batch log1p(Batch x) {
  const Batch sum = 1 + x;
  return logRatio(sum, 1) + (x - (sum - 1)) / sum;
}

// Several short passes beat one long one, because the processor can overlap their turns.
template <class Function>
void transform(std::span<double> values, Function function) {
  for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
    function(Batch::load_unaligned(&values[i])).store_unaligned(&values[i]);
  }
  if (values.size() % 2 == 1) values.back() = function(Batch(values.back())).first();
}

}  // namespace lab::simd
