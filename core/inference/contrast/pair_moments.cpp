#include "core/inference/contrast/pair_moments.hpp"

#include <array>
#include <utility>

namespace lab {
namespace {

// Coefficients in a variable's distance from its mean; or, by order, the central moments that average them.
using Polynomial = std::array<double, 9>;

Polynomial centralOf(const Moments& x) { return {1, 0, x.variance, x.third, x.fourth}; }

Polynomial multiply(const Polynomial& f, const Polynomial& g) {
  Polynomial product{};
  for (std::size_t i = 0; i < f.size(); ++i) {
    for (std::size_t j = 0; i + j < f.size(); ++j) product[i + j] += f[i] * g[j];
  }
  return product;
}

double average(const Polynomial& f, const Polynomial& central) {
  double total = 0;
  for (std::size_t i = 0; i < f.size(); ++i) total += f[i] == 0 ? 0 : f[i] * central[i];
  return total;
}

// Of level(x) + slope(x) (y - its mean). Working about the means keeps the digits of a narrow spread.
Moments linearMoments(Polynomial level, const Polynomial& slope, const Polynomial& x, const Moments& y) {
  const double start = std::exchange(level[0], 0);
  level[0] = -average(level, x);
  const Polynomial ofY = centralOf(y);
  const auto central = [&](int order) {
    double total = 0;
    double ways = 1;
    for (int slopes = 0; slopes <= order; ++slopes) {
      Polynomial product{ways};
      for (int i = 0; i < order; ++i) product = multiply(product, i < slopes ? slope : level);
      total += ofY[slopes] * average(product, x);
      ways = ways * (order - slopes) / (slopes + 1);
    }
    return std::isfinite(total) ? total : infinity;
  };
  const double mean = start - level[0];
  return {std::isfinite(mean) ? mean : infinity, central(2), central(3), central(4)};
}

}  // namespace

Moments differenceMoments(const Moments& x, const Moments& y) {
  return linearMoments({y.mean - x.mean, -1}, {1}, centralOf(x), y);
}

Moments productMoments(const Moments& x, const Moments& y) {
  return linearMoments({x.mean * y.mean, y.mean}, {x.mean, 1}, centralOf(x), y);
}

Moments quadraticOddsMoments(double a, double b, const Moments& y) {
  // Pearson's recurrence, carried on to the eighth moment.
  const double mean = oddsMoments(a, b).mean;
  const Polynomial slope{mean * (1 + mean), 1 + 2 * mean, 1};
  Polynomial x{1, 0};
  for (int k = 1; k < 8; ++k)
    x[k + 1] = b > k + 1 ? k * (slope[0] * x[k - 1] + slope[1] * x[k]) / (b - k - 1) : infinity;
  return linearMoments({mean * mean + slope[0] * y.mean, 2 * mean + slope[1] * y.mean, 1 + y.mean}, slope, x, y);
}

}  // namespace lab
