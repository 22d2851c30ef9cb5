#include "core/special/wide.hpp"

#include <cmath>
#include <numbers>

#include "core/special/gamma.hpp"

namespace lab {
namespace {

Wide exactSum(double x, double y) {
  const double sum = x + y;
  const double partOfY = sum - x;
  return {sum, (x - (sum - partOfY)) + (y - partOfY)};
}

// Dekker (1971), "A floating-point technique for extending the available precision". Wasm emulates std::fma, slowly.
Wide exactProduct(double x, double y) {
  const auto halves = [](double value) {
    const double spread = (0x1p27 + 1) * value;
    const double high = spread - (spread - value);
    return Wide{high, value - high};
  };
  const auto [xHigh, xLow] = halves(x);
  const auto [yHigh, yLow] = halves(y);
  const double product = x * y;
  return {product, (((xHigh * yHigh - product) + xHigh * yLow) + xLow * yHigh) + xLow * yLow};
}

Wide divide(Wide x, Wide y) {
  const double rough = x.high / y.high;
  return exactSum(rough, (x - y * Wide{rough}).high / y.high);
}

}  // namespace

Wide operator+(Wide x, Wide y) {
  const Wide sum = exactSum(x.high, y.high);
  return exactSum(sum.high, sum.low + (x.low + y.low));
}

Wide operator-(Wide x, Wide y) { return x + Wide{-y.high, -y.low}; }

Wide operator*(Wide x, Wide y) {
  const Wide product = exactProduct(x.high, y.high);
  return exactSum(product.high, product.low + (x.high * y.low + x.low * y.high));
}

// Twice the series of atanh, once a power of 2 has brought x near 1.
Wide wideLog(Wide x) {
  constexpr Wide ln2{std::numbers::ln2, 2.3190468138462996e-17};
  const double power = std::round(std::log2(x.high));
  const Wide near{std::ldexp(x.high, static_cast<int>(-power)), std::ldexp(x.low, static_cast<int>(-power))};
  const Wide z = divide(near - Wide{1}, near + Wide{1});
  Wide series{0};
  for (int odd = 37; odd > 0; odd -= 2) series = series * z * z + divide({2}, {static_cast<double>(odd)});
  return Wide{power} * ln2 + z * series;
}

Wide wideLogGamma(Wide x) {
  return (x - Wide{0.5}) * wideLog(x) - x + Wide{std::log(2 * std::numbers::pi) / 2 + stirlingError(x.high)};
}

}  // namespace lab
