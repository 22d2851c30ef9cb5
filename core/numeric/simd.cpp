#include "core/numeric/simd.hpp"

namespace lab::simd {

constinit const std::array<double, 14> expSeries = [] {
  std::array<double, 14> inverseFactorials{1};
  for (std::size_t i = 1; i < inverseFactorials.size(); ++i) inverseFactorials[i] = inverseFactorials[i - 1] / i;
  return inverseFactorials;
}();

constinit const std::array<double, 12> twiceAtanhSeries = [] {
  std::array<double, 12> series{};
  for (std::size_t i = 0; i < series.size(); ++i) series[i] = 2.0 / (2 * i + 1);
  return series;
}();

constinit const std::array<double, 4> stirlingSeries{1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680};

}  // namespace lab::simd
